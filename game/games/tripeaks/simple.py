"""The yardstick: play the longest streak in sight, and turn the stock only when nothing plays."""

from typing import cast

from ...moves import DRAW, Move
from ...view import View
from ..streaks.rules import StreakPosition
from ..streaks.solver import longest_streak_now
from .rules import TriPeaks


def choose(view: View[StreakPosition]) -> Move | None:
    streak = longest_streak_now(cast("TriPeaks", view.game), view.position)
    if streak:
        return streak[0]
    return DRAW if view.game.legal_moves(view.position) else None
