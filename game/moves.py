"""Moves and their notation: `draw`, `7H`, `7H-3`, `AS-F`."""

from typing import NamedTuple

from .cards import Card, parse_card
from .errors import NotationError, quoted

FOUNDATION = "F"
COLUMNS = ("1", "2", "3", "4", "5", "6", "7")


class Move(NamedTuple):
    """A card and the pile it goes to. `to` is empty in a game that has only one such pile."""

    card: Card | None
    to: str = ""

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        return f"{self.card}-{self.to}" if self.to else str(self.card)

    def __repr__(self) -> str:
        return str(self)


Moves = tuple[Move, ...]

DRAW = Move(None)


def parse_move(text: object) -> Move:
    if isinstance(text, str):
        card, dash, to = (part.strip() for part in text.upper().partition("-"))
        if card == "DRAW" and not dash:
            return DRAW
        if not dash or to == FOUNDATION or to in COLUMNS:
            try:
                return Move(parse_card(card), to)
            except NotationError:
                pass
    raise NotationError(f"{quoted(text)} is not a move. Moves look like draw, 7H, 7H-3 or AS-F.")
