"""The shape of the three peaks, and a position on them.

      0           1           2
    3   4       5   6       7   8
  9  10  11  12  13  14  15  16  17
18  19  20  21  22  23  24  25  26  27
"""

from typing import NamedTuple

from ..cards import Card, Cards

PLACES = range(28)
TIPS = range(3)
STOCK_SIZE = 23
ROWS = (TIPS, range(3, 9), range(9, 18), range(18, 28))

_LEFT_COVERS = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))
COVERS: tuple[tuple[int, ...], ...] = (
    *((left, left + 1) for left in _LEFT_COVERS),
    *(() for _ in ROWS[-1]),
)
"""For each place, the places whose cards lie on it."""

BENEATH = tuple(tuple(below for below in PLACES if place in COVERS[below]) for place in PLACES)
"""For each place, the places that its card lies on."""


class TriPeaksPosition(NamedTuple):
    peaks: tuple[Card | None, ...]
    """By place; None where the card has been played."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is turned first."""

    def is_uncovered(self, place: int) -> bool:
        covers = COVERS[place]
        return not covers or (self.peaks[covers[0]] is None and self.peaks[covers[1]] is None)

    def uncovered(self) -> list[Card]:
        return [card for place, card in enumerate(self.peaks) if card and self.is_uncovered(place)]

    @property
    def cards_left(self) -> int:
        return len(PLACES) - self.peaks.count(None)
