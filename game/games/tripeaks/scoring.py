"""TriPeaks' points: those for streaks, with a price for the stock and a bonus for each peak."""

from ...moves import DRAW, Move
from ...rules import Tally
from ..runs.position import RunPosition
from ..runs.scoring import streak_tally
from .position import TIPS

DRAW_COST = 5
PEAK_BONUSES = (15, 15, 30)


def tally(so_far: Tally, before: RunPosition, move: Move, after: RunPosition) -> Tally:
    extra = -DRAW_COST if move == DRAW else sum(PEAK_BONUSES[_cleared(before) : _cleared(after)])
    return streak_tally(so_far._replace(points=max(0, so_far.points + extra)), move, after)


def _cleared(position: RunPosition) -> int:
    return sum(position.table[tip] is None for tip in TIPS)
