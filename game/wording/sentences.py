"""From a fact to its sentence, found by the fact's type.

A wording module registers one function for a union of facts, and matches on each. The function has
no default case, so mypy reports a missing return as soon as a fact of the union has no sentence.
"""

from collections.abc import Iterable
from functools import singledispatch

from ..facts import CommonFact, Fact, PutOn, TurnedStock, TurnStock, TurnStockUntil
from .language import say


@singledispatch
def sentence(fact: Fact) -> str:
    raise NotImplementedError(f"No wording is registered for {fact}.")


def paragraph(facts: Iterable[Fact]) -> str:
    return " ".join(map(sentence, facts))


@sentence.register
def _common(fact: CommonFact) -> str:
    match fact:
        case TurnStock():
            return say("Turn the stock")
        case TurnStockUntil(card):
            return say("Turn the stock until the {card} shows", card=card.label)
        case PutOn(card, target):
            return say("Put the {card} on the {target}", card=card.label, target=target.label)
        case TurnedStock():
            return say("You turned the stock.")
