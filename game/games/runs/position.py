"""Where every card lies."""

from typing import ClassVar, NamedTuple

from ...cards import Card, Cards
from .tableau import Tableau


class _RunPiles(NamedTuple):
    table: tuple[Card | None, ...]
    """By place; None where the card has been played."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is turned first."""


class RunPosition(_RunPiles):
    """Each game has a subclass, which names its tableau."""

    __slots__ = ()
    tableau: ClassVar[Tableau]

    def is_uncovered(self, place: int) -> bool:
        covers, table = self.tableau.covers[place], self.table
        return not covers or (table[covers[0]] is None and table[covers[-1]] is None)

    def uncovered(self) -> list[Card]:
        return [card for place, card in enumerate(self.table) if card and self.is_uncovered(place)]

    @property
    def cards_left(self) -> int:
        return len(self.table) - self.table.count(None)
