"""The Pyramid hint's titles and reasons, and why a game is lost."""

from ....wording.language import say
from ....wording.plans import action
from ....wording.sentences import labels, sentence
from .. import facts


@sentence.register
def _step(step: facts.PyramidStep) -> str:
    match step:
        case facts.PairUp(card, other):
            return say("Pair the {card} with the {other}", card=card.label, other=other.label)
        case facts.TakeKing(card):
            return say("Take the {card} away", card=card.label)
        case facts.AllDone():
            return say("You did it")
        case facts.CannotBeWon():
            return say("This game cannot be won")


@sentence.register
def _reason(reason: facts.PyramidReason) -> str:
    match reason:
        case facts.ClearsPyramid():
            return say("That clears the pyramid.")
        case facts.LaysBare(cards):
            return say("That uncovers the {cards}.", cards=labels(cards))
        case facts.LiftsCover(cards):
            return say("That takes a cover off the {cards}.", cards=labels(cards))
        case facts.DigsOut(card):
            return say("That brings the {card} back to the top of the waste.", card=card.label)
        case facts.EmptiesWaste():
            return say("That empties the waste.")
        case facts.KingIsFree():
            return say("A king needs no partner, so it costs nothing.")
        case facts.NothingPairs():
            return say("No two cards in play make 13.")
        case facts.ThenLeaves(step):
            return say("The way to a sure win is then to {act}.", act=action(step))
        case facts.PairLoses(step):
            return say("If you {act} now, no way to win is left.", act=action(step))
        case facts.TooDeepToTell():
            return say("The hint has found no win yet, so this is only the plainest move.")
        case facts.PyramidCleared():
            return say("The pyramid is cleared.")


@sentence.register
def _cause(cause: facts.CauseOfLoss) -> str:
    match cause:
        case facts.Stranded(card):
            return say(
                "The {card} can never leave: every partner that is left lies under it or on it.",
                card=card.label,
            )
        case facts.TooFewPartners(card, other):
            return say(
                "Too few partners are in reach to pair off every {rank} and {other}.",
                rank=card.rank_name,
                other=other.rank_name,
            )
        case facts.PairsLocked():
            return say(
                "The stock has too few partners, and the pyramid’s own pairs block each other."
            )
        case facts.OutOfDraws(has_moves=True):
            return say("The partners that the pyramid needs cannot all be reached in time.")
        case facts.OutOfDraws():
            return say("No draw is left, and no two cards in play make 13.")
