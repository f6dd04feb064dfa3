"""A Klondike position, and what can be read off one."""

from typing import NamedTuple

from ...cards import ACE, KING, Card, Cards
from .packed.cardsets import BIT, home_cards, safe_cards

FOUNDATION = "F"
COLUMNS = ("1", "2", "3", "4", "5", "6", "7")
"""Where a move can go."""

COLUMN_SIZES = (1, 2, 3, 4, 5, 6, 7)
STOCK_SIZE = 24


class Column(NamedTuple):
    """Both parts run from the buried card up. `up` is empty only when `down` is."""

    down: Cards
    up: Cards

    def accepts(self, card: Card) -> bool:
        if not self.up:
            return card.rank == KING
        top = self.up[-1]
        return ACE <= card.rank == top.rank - 1 and card.red != top.red

    def keeping(self, count: int) -> "Column":
        """The column with only its first face-up cards; with none, the next card turns up."""
        if count or not self.down:
            return Column(self.down, self.up[:count])
        return Column(self.down[:-1], self.down[-1:])


class KlondikePosition(NamedTuple):
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]
    """The height of each suit's foundation."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is turned first."""
    turnovers_left: int | None
    """How often the waste may still be turned over; None for no limit."""

    @property
    def face_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.turnovers_left != 0))

    def foundation_tops(self) -> list[Card]:
        return [Card(height, suit) for suit, height in enumerate(self.foundations) if height]

    def column_of(self, card: Card) -> int | None:
        """The index of the column in which the card lies face up."""
        for index, column in enumerate(self.columns):
            if card in column.up:
                return index
        return None

    def can_go_up(self, card: Card) -> bool:
        """Whether the card is the next one for its foundation."""
        return self.foundations[card.suit] + 1 == card.rank

    def is_hop(self, card: Card) -> bool:
        """Whether moving the card to a column only trades one place for its like.

        It goes from one twin onto the other, or it is a king that swaps empty columns.
        """
        if (index := self.column_of(card)) is None:
            return False
        down, up = self.columns[index]
        return card != up[0] or (card.rank == KING and not down)

    def is_safe(self, card: Card) -> bool:
        """Whether no other card can need this one in the columns."""
        return bool(BIT[card] & safe_cards(home_cards(self.foundations)))
