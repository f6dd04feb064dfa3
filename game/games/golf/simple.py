"""The yardstick: play the leftmost card that plays, and turn the stock only when none does."""

from ...moves import Move
from ...view import View
from ..streaks.rules import StreakPosition


def choose(view: View[StreakPosition]) -> Move | None:
    return next(iter(view.game.legal_moves(view.position)), None)
