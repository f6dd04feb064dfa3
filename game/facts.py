"""What the hint and the coach find, as typed data. The `wording` packages turn it into sentences.

Here are the facts that any game may use. A game's own are in its `facts` module.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar, dataclass_transform

from .cards import Card


@dataclass_transform(frozen_default=True)
class Fact:
    """Each subclass is a dataclass, which mypy holds to be frozen.

    As tuples, two kinds of fact could be equal. The methods are shared, because generating them
    for each of a hundred classes would hold up the first hint.
    """

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # else `dataclass` works one out, slowly
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


F_co = TypeVar("F_co", bound=Fact, covariant=True)
"""The kinds of fact that a hint or a judge may give: a union, each of which has a sentence."""


class TurnStock(Fact): ...


class TurnStockUntil(Fact):
    card: Card


class TurnWasteOver(Fact): ...


class PutOn(Fact):
    card: Card
    target: Card


class PlayCard(Fact):
    """Where a card has only one place to go."""

    card: Card


CommonStep = TurnStock | TurnStockUntil | TurnWasteOver | PutOn | PlayCard


class Difference(Fact):
    """Something in which two plans differ, in the better one's favour."""


class Lure(Enum):
    """What a rule of thumb is after."""

    PLAY = auto()
    LONGER_RUN = auto()
    TURN_UP = auto()
    DEEPER_PILE = auto()


class Tempting(Fact):
    """What a rule of thumb would do, and why the hint does not."""

    step: Fact
    lure: Lure
    difference: Difference | None


class LayInStock(Fact):
    card: Card
    depth: int
    """How many cards came before it."""


CommonFact = CommonStep | Tempting | LayInStock
