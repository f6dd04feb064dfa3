"""The shape of the pyramid, and a position on it.

             0
           1   2
         3   4   5
       6   7   8   9
    10  11  12  13  14
  15  16  17  18  19  20
21  22  23  24  25  26  27
"""

from typing import NamedTuple

from ...cards import Card, Cards

PLACES = range(28)
STOCK_SIZE = 24
ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))

COVERS: tuple[tuple[int, ...], ...] = (
    *((place + len(row), place + len(row) + 1) for row in ROWS[:-1] for place in row),
    *(() for _ in ROWS[-1]),
)
"""For each place, the places whose cards lie on it."""


class PyramidPosition(NamedTuple):
    pyramid: tuple[Card | None, ...]
    """By place; None where the card has left."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is on top, and face up."""
    turnovers_left: int
    removed: Cards = ()
    """In the order in which they left."""

    def is_uncovered(self, place: int) -> bool:
        covers = COVERS[place]
        return not covers or (self.pyramid[covers[0]] is None and self.pyramid[covers[1]] is None)

    def uncovered(self) -> list[Card]:
        return [card for at, card in enumerate(self.pyramid) if card and self.is_uncovered(at)]

    def in_play(self) -> list[Card]:
        return [*self.uncovered(), *self.stock[:1], *self.waste[-1:]]

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.turnovers_left))

    @property
    def cards_left(self) -> int:
        return len(PLACES) - self.pyramid.count(None)

    @property
    def rows_cleared(self) -> int:
        return sum(not any(self.pyramid[place] for place in row) for row in ROWS)
