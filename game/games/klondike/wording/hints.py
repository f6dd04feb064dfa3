"""The Klondike hint's titles and reasons."""

from ....cards import Card
from ....facts import PutOn
from ....wording.language import say, say_count
from ....wording.sentences import sentence
from .. import facts
from .purposes import purpose_of


@sentence.register
def _step(step: facts.KlondikeStep) -> str:
    match step:
        case facts.SendUp(card):
            return say("Send the {card} to its foundation", card=card.label)
        case facts.FillColumn(card):
            return say("Put the {card} in the empty column", card=card.label)
        case facts.TakeBack(card, Card() as target):
            return say(
                "Take the {card} back and put it on the {target}",
                card=card.label,
                target=target.label,
            )
        case facts.TakeBack(card):
            return say("Take the {card} back and put it in the empty column", card=card.label)
        case facts.NothingToDo():
            return say("Nothing is left to do")
        case facts.NothingUseful():
            return say("You are stuck")


@sentence.register
def _reason(reason: facts.KlondikeReason) -> str:
    match reason:
        case facts.PlayNow(purpose):
            why = purpose_of(purpose)
            return say("{why}.", why=why[0].upper() + why[1:])
        case facts.PlayOnceShown(play, purpose):
            return _once_shown(play, purpose_of(purpose))
        case facts.NoCardMoveGains(unseen):
            return say_count(
                "No card is worth moving, and one stock card is still unseen.",
                "No card is worth moving, and {count} stock cards are still unseen.",
                unseen,
            )
        case facts.NewCardLooksBest(unseen):
            return say_count(
                "No move here looks better than a new card, and one stock card is still unseen.",
                "No move here looks better than a new card, "
                "and {count} stock cards are still unseen.",
                unseen,
            )
        case facts.WouldShiftPass(card, unseen):
            return say_count(
                "Playing the {card} would change which cards show next time, "
                "and one stock card is still unseen.",
                "Playing the {card} would change which cards show next time, "
                "and {count} stock cards are still unseen.",
                unseen,
                card=card.label,
            )
        case facts.LookFirst(unseen):
            return say_count(
                "Look before you choose: one stock card is still unseen.",
                "Look before you choose: {count} stock cards are still unseen.",
                unseen,
            )
        case facts.Stuck():
            return _stuck(reason)
        case facts.OnlyForScore(all_known=True):
            return say("The hint sees no way to win, so this only gets more cards up.")
        case facts.OnlyForScore():
            return say("The hint sees no way to a new card, so this only gets more cards up.")
        case facts.AllCardsUp():
            return say("The game is won.")


def _once_shown(play: facts.CardPlay, why: str) -> str:
    match play:
        case facts.SendUp():
            return say("Then send it up, as {why}.", why=why)
        case PutOn(_, target):
            return say("Then put it on the {target}, as {why}.", why=why, target=target.label)
        case facts.FillColumn():
            return say("Then put it in the empty column, as {why}.", why=why)


def _stuck(stuck: facts.Stuck) -> str:
    if stuck.all_known and stuck.is_proven:
        return say("There is no way to get more cards up.")
    if stuck.all_known:
        return say("The hint finds no way to get more cards up.")
    if stuck.is_proven:
        return say("There is no way to turn up a card, or to get more cards up.")
    return say("The hint finds no way to turn up a card, or to get more cards up.")
