"""A move is `draw`, or the card that is played."""

from ...moves import Move
from ...notation import LETTERS, WRITTEN_DRAW, Notation, WrittenMove

_CARD_MOVES = (WrittenMove(Move(card), str(card), letter) for card, letter in LETTERS.items())

NOTATION = Notation([WRITTEN_DRAW, *_CARD_MOVES], examples=("draw", "7H"))
