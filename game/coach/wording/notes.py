"""What a note says of a move, on the cards seen and in hindsight."""

from ...cards import Cards
from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.plans import action, contrast, deed
from ...wording.sentences import sentence
from .. import facts


@sentence.register
def _in_a_note(fact: facts.NoteFact) -> str:
    match fact:
        case facts.Played(step):
            return deed(step)
        case facts.BetterWas(step, None):
            return say(
                "It was better to {act}, though only a close calculation shows it.",
                act=action(step),
            )
        case facts.BetterWas(step, difference):
            why = contrast(difference, say("that way"), say("yours"))
            return say("It was better to {act}: {why}.", act=action(step), why=why)
        case facts.Cost(points):
            return say_count(
                "Your move cost about one chance in 100.",
                "Your move cost about {count} chances in 100.",
                points,
            )
        case facts.LuckMadeUp(wholly=True):
            return say("A lucky card then made up for it, so the graph shows no drop.")
        case facts.LuckMadeUp():
            return say("A lucky card then won some back, so the graph drops by less.")
        case facts.LostWithAllKnown(winning):
            return say(
                "Every card was known, and that lost the game. The way to win was to {act}.",
                act=action(winning),
            )
        case facts.LostAsCardsLay(was_the_hint=True):
            return say("The hint would have done the same, but as the cards lay, it lost the game.")
        case facts.LostAsCardsLay():
            return say(
                "That was sound on the cards you could see, but as they lay, it lost the game."
            )
        case facts.HardToForesee():
            return say("So would the hint: it takes a long search to see that this lost the game.")


@sentence.register
def _praise(fact: facts.Praise) -> str:
    match fact:
        case facts.ChoseWell(step, other, None):
            return say(
                "It was tempting to {other}, but you were right to {act}. "
                "It took a close calculation.",
                act=action(step),
                other=action(other),
            )
        case facts.ChoseWell(step, other, difference):
            return say(
                "It was tempting to {other}, but you were right to {act}: {why}.",
                act=action(step),
                other=action(other),
                why=contrast(difference, say("your way"), say("the other")),
            )
        case facts.Combination(cards):
            return say(
                "From here you moved {number} cards to get at a new one, and gave nothing away.",
                number=spelled(cards),
            )
        case facts.PoorCardCame():
            return say("Your chance fell only because a poor card came next.")
        case facts.OnlyWinningMove(step):
            return say("You were right to {act}: any other move would have lost.", act=action(step))
        case facts.TurningPoint(cards, before, 100):
            return say(
                "The turning point: when the {cards} showed, "
                "{before} chances in 100 became a sure win.",
                cards=_listed(cards),
                before=before,
            )
        case facts.TurningPoint(cards, before, after):
            return say(
                "The turning point: when the {cards} showed, "
                "your chances rose from {before} to {after} in 100.",
                cards=_listed(cards),
                before=before,
                after=after,
            )


def _listed(cards: Cards) -> str:
    *others, last = (card.label for card in cards)
    return say("{cards} and {last}", cards=", ".join(others), last=last) if others else last


@sentence.register
def _in_hindsight(fact: facts.HindsightFact) -> str:
    match fact:
        case facts.NoWinAfterwards():
            return say(
                "As the hidden cards lay, no win was left after this move. "
                "The graph goes only by the cards you could see."
            )
        case facts.WasAlreadyLost():
            return say(
                "As the hidden cards lay, no win was left by now. "
                "You could not know that, and the better move is still worth learning."
            )
        case facts.WouldHaveWon(step):
            return say("The way to win was to {act}.", act=action(step))
        case facts.GraphCannotSee():
            return say("You could not know that, so the graph still shows a chance.")
        case facts.Avoid(step):
            return say("Don’t {act}: that loses.", act=action(step))
        case facts.AvoidToo(step):
            return say("Don’t {act} either.", act=action(step))
        case facts.NoPitfall(is_proven=True):
            return say("No move loses the game here. The danger comes later.")
        case facts.NoPitfall():
            return say("The solver found no move that is sure to lose here.")
        case facts.AlreadyLost():
            return say("As the cards lie, no move wins from here. Go further back.")
