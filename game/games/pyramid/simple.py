"""The yardstick: a king, else the first pair, else draw. The rules list their moves so."""

from ...moves import Move
from ...view import View
from .rules import PyramidPosition


def choose(view: View[PyramidPosition]) -> Move | None:
    return next(iter(view.game.legal_moves(view.position)), None)
