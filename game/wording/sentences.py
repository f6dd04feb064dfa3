"""From a fact to its sentence, found by the fact's type.

A wording module registers one function for a union of facts, and matches on each. The function has
no default case, so mypy reports a missing return as soon as a fact of the union has no sentence.
"""

from collections.abc import Iterable
from functools import singledispatch

from ..cards import Cards
from ..facts import (
    CommonStep,
    Fact,
    LayInStock,
    PlayCard,
    PutOn,
    TurnStock,
    TurnStockUntil,
    TurnWasteOver,
)
from .language import say, with_commas
from .numbers import spelled


@singledispatch
def sentence(fact: Fact) -> str:
    raise NotImplementedError(f"No wording is registered for {fact}.")


def paragraph(facts: Iterable[Fact]) -> str:
    return " ".join(map(sentence, facts))


def labels(cards: Cards) -> str:
    """`8♥, 9♣ and 2♦`."""
    *others, last = (card.label for card in cards)
    return say("{cards} and {last}", cards=with_commas(others), last=last) if others else last


@sentence.register
def _common(fact: CommonStep | LayInStock) -> str:
    match fact:
        case TurnStock():
            return say("Turn the stock")
        case TurnStockUntil(card):
            return say("Turn the stock until the {card} is on top", card=card.label)
        case TurnWasteOver():
            return say("Turn the waste over")
        case PutOn(card, target):
            return say("Put the {card} on the {target}", card=card.label, target=target.label)
        case PlayCard(card):
            return say("Play the {card}", card=card.label)
        case LayInStock(card, 0):
            return say("The {card} was next in the stock.", card=card.label)
        case LayInStock(card, depth):
            return say(
                "The {card} lay {place} cards deep in the stock.",
                card=card.label,
                place=spelled(depth + 1),
            )
