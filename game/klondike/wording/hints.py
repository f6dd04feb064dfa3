"""The Klondike hint's titles and reasons."""

from ...cards import Card
from ...facts import PutOn
from ...wording.language import say, say_count
from ...wording.sentences import sentence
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
            return say("Nothing useful is left")


@sentence.register
def _reason(reason: facts.KlondikeReason) -> str:
    match reason:
        case facts.PlayNow(purpose):
            return purpose_of(say("This"), purpose)
        case facts.PlayOnceShown(play, purpose):
            return purpose_of(_name_once_shown(play), purpose)
        case facts.NoCardMoveGains(unseen):
            return say_count(
                "No card move gains anything, and one stock card is still unseen.",
                "No card move gains anything, and {count} stock cards are still unseen.",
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
                "Playing the {card} would shift the next pass, and one stock card is still unseen.",
                "Playing the {card} would shift the next pass, "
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
        case facts.StuckInOpenDeal():
            return _stuck_in_open_deal(reason)
        case facts.AllCardsUp():
            return say("The game is won.")


def _name_once_shown(play: facts.CardPlay) -> str:
    match play:
        case facts.SendUp():
            return say("Sending it up")
        case PutOn(_, target):
            return say("Putting it on the {target}", target=target.label)
        case facts.FillColumn():
            return say("Putting it in the empty column")


def _stuck(stuck: facts.Stuck) -> str:
    if stuck.can_draw and stuck.is_proven:
        return say(
            "Another pass through the stock would be fruitless: "
            "no line of moves can turn up a card or raise the foundations."
        )
    if stuck.can_draw:
        return say(
            "Another pass through the stock would be fruitless: "
            "the hint finds no way to turn up a card or raise the foundations."
        )
    if stuck.is_proven:
        return say(
            "The stock is used up, "
            "and no line of moves can turn up a card or raise the foundations."
        )
    return say(
        "The stock is used up, "
        "and the hint finds no way to turn up a card or raise the foundations."
    )


def _stuck_in_open_deal(stuck: facts.StuckInOpenDeal) -> str:
    if stuck.can_draw and stuck.is_proven:
        return say(
            "Another pass through the stock would be fruitless: "
            "no line of moves can raise the foundations."
        )
    if stuck.can_draw:
        return say(
            "Another pass through the stock would be fruitless: "
            "the hint finds no way to raise the foundations."
        )
    if stuck.is_proven:
        return say("The stock is used up, and no line of moves can raise the foundations.")
    return say("The stock is used up, and the hint finds no way to raise the foundations.")
