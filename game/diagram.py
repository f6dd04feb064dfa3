"""A position as piles of cards, in the same terms for every game: what FEN is to chess."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from .cards import ACE, Card, Cards
from .errors import InputError
from .phrase import Words

T = TypeVar("T")
U = TypeVar("U")


class Part(StrEnum):
    TABLE = "table"
    WASTE = "waste"
    STOCK = "stock"
    FOUNDATIONS = "foundations"
    CELLS = "cells"
    GONE = "gone"
    PASS = "pass"


class Location(NamedTuple):
    part: Part
    pile: int = 0
    """Which column, row or foundation, from 0."""
    at: int | None = None
    """Which of its cards, from 0. None for the whole pile."""


class PositionError(InputError):
    """A table that no game can come to."""

    def __init__(self, words: Words, *locations: Location) -> None:
        super().__init__(words)
        self.locations = locations
        """What to point at."""


class Diagram(NamedTuple, Generic[T]):
    """It holds cards, with `UNSEEN` for an unknown one; or else their dealt places."""

    table: tuple[tuple[T | None, ...], ...]
    """Columns, each with its buried card first; or whole rows, with None for a cleared place."""
    face_down: tuple[int, ...] = ()
    """How many of each column's cards are. Empty where that follows from the table."""
    waste: tuple[T, ...] = ()
    """The last card is on top. Where the others never come back, they are among the `gone`."""
    stock: tuple[T, ...] = ()
    """The first card is turned first."""
    foundations: tuple[tuple[T, ...], ...] = ()
    """Those that hold a card, each from its ace."""
    cells: tuple[T | None, ...] = ()
    gone: tuple[T, ...] = ()
    """Out of the game for good."""
    pass_number: int = 1
    unread: int = 0
    """How many of the waste's lowest cards the player has not seen, having joined the game late."""
    knows_stock: bool = False
    """Whether the player has seen the stock's cards, in an earlier pass."""

    def piles(self) -> Iterator[tuple[Location, tuple[T | None, ...]]]:
        """In the order of a layout."""
        for number, pile in enumerate(self.table):
            yield Location(Part.TABLE, number), pile
        yield Location(Part.WASTE), self.waste
        yield Location(Part.STOCK), self.stock
        for number, pile in enumerate(self.foundations):
            yield Location(Part.FOUNDATIONS, number), pile
        yield Location(Part.CELLS), self.cells
        yield Location(Part.GONE), self.gone

    def located(self) -> Iterator[tuple[Location, T]]:
        for location, pile in self.piles():
            for at, card in enumerate(pile):
                if card is not None:
                    yield location._replace(at=at), card

    def cards(self) -> tuple[T, ...]:
        return tuple(card for _, pile in self.piles() for card in pile if card is not None)

    def relabel(self, replace: Callable[[T], U]) -> "Diagram[U]":
        """With each card put through `replace`, in the order of a layout."""

        def with_gaps(pile: tuple[T | None, ...]) -> tuple[U | None, ...]:
            return tuple(None if card is None else replace(card) for card in pile)

        return Diagram(
            tuple(map(with_gaps, self.table)),
            self.face_down,
            tuple(map(replace, self.waste)),
            tuple(map(replace, self.stock)),
            tuple(tuple(map(replace, pile)) for pile in self.foundations),
            with_gaps(self.cells),
            tuple(map(replace, self.gone)),
            self.pass_number,
            self.unread,
            self.knows_stock,
        )


def foundation(top: Card) -> Cards:
    return tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))


def still_unread(unread: int, waste: Cards) -> int:
    """Once the waste has shrunk to this. Its top card always shows."""
    return min(unread, max(len(waste) - 1, 0))
