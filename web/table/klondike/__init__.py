"""Klondike on the table."""

from game.cards import Cards
from game.klondike.position import KlondikePosition

from .picture import scene
from .taps import best_move

__all__ = ["READING_ORDER", "TIP", "best_move", "coming", "scene", "why_lost"]

TIP = "Tap or drag cards: down in alternating colours, and up by suit from the aces."
READING_ORDER = (
    "Column by column from the left, buried card first, then the stock. "
    "PySolFC’s board text works too."
)


def coming(position: KlondikePosition) -> Cards:
    return position.stock


def why_lost(_position: KlondikePosition) -> str:
    return "No sequence of moves can show a new card or add to the foundations."
