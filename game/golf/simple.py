"""The yardstick: play the leftmost card that plays, and turn the stock only when none does."""

from ..moves import Move
from ..runs.position import RunPosition
from ..view import View


def choose(view: View[RunPosition]) -> Move | None:
    return next(iter(view.game.legal_moves(view.position)), None)
