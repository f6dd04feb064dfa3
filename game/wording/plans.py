"""The clauses in which plans are named and compared. Each game registers its own facts here."""

from functools import singledispatch

from ..facts import (
    CommonStep,
    Fact,
    Lure,
    PlayCard,
    PutOn,
    Tempting,
    TurnStock,
    TurnStockUntil,
    TurnWasteOver,
)
from .language import say
from .sentences import sentence


@singledispatch
def action(step: Fact) -> str:
    """As it follows "to": `put the 8♥ on the 9♣`."""
    raise NotImplementedError(f"No action is registered for {step}.")


@singledispatch
def deed(step: Fact) -> str:
    """As a sentence on what the player did."""
    raise NotImplementedError(f"No deed is registered for {step}.")


@singledispatch
def contrast(difference: Fact | None) -> str:
    """A clause on two plans. It follows words that name the better one."""
    raise NotImplementedError(f"No contrast is registered for {difference}.")


@action.register
def _action(step: CommonStep) -> str:
    match step:
        case TurnStock():
            return say("turn the stock")
        case TurnStockUntil(card):
            return say("turn the stock until the {card} is on top", card=card.label)
        case TurnWasteOver():
            return say("turn the waste over")
        case PutOn(card, target):
            return say("put the {card} on the {target}", card=card.label, target=target.label)
        case PlayCard(card):
            return say("play the {card}", card=card.label)


@deed.register
def _deed(step: CommonStep) -> str:
    match step:
        case TurnStock():
            return say("You turned the stock.")
        case TurnStockUntil(card):
            return say("You turned the stock until the {card} was on top.", card=card.label)
        case TurnWasteOver():
            return say("You turned the waste over.")
        case PutOn(card, target):
            return say("You put the {card} on the {target}.", card=card.label, target=target.label)
        case PlayCard(card):
            return say("You played the {card}.", card=card.label)


@sentence.register
def _tempting(fact: Tempting) -> str:
    why = say("the hint expects this way to win more often")
    if fact.difference:
        why = say("this way is better: {difference}", difference=contrast(fact.difference))
    act = action(fact.step)
    match fact.lure:
        case Lure.PLAY:
            return say("You could {act}, but {why}.", act=act, why=why)
        case Lure.LONGER_RUN:
            return say("You could {act} for a longer run, but {why}.", act=act, why=why)
        case Lure.TURN_UP:
            return say("You could {act} to turn up a card, but {why}.", act=act, why=why)
        case Lure.DEEPER_PILE:
            return say("You could {act} to dig in a deeper pile, but {why}.", act=act, why=why)
