"""TriPeaks streaks and points."""

from ..moves import DRAW, Move
from ..rules import Tally
from .position import TIPS, TriPeaksPosition

STREAKS = "streaks"

DRAW_COST = 5
PEAK_BONUSES = (15, 15, 30)
SPARE_CARD_BONUS = 5


def tally(so_far: Tally, before: TriPeaksPosition, move: Move, after: TriPeaksPosition) -> Tally:
    if move == DRAW:
        return so_far._replace(points=max(0, so_far.points - DRAW_COST), streak=0)
    streak = so_far.streak + 1
    points = so_far.points + streak + sum(PEAK_BONUSES[_cleared(before) : _cleared(after)])
    if not after.cards_left:
        points += SPARE_CARD_BONUS * len(after.stock)
    return Tally(points, streak, max(streak, so_far.longest))


def _cleared(position: TriPeaksPosition) -> int:
    return sum(position.peaks[tip] is None for tip in TIPS)
