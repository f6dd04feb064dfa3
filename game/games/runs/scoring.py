"""Streaks, and the points that they give on any tableau."""

from ...moves import DRAW, Move
from ...rules import Tally
from .position import RunPosition

STREAKS = "streaks"

SPARE_CARD_BONUS = 5


def streak_tally(so_far: Tally, move: Move, after: RunPosition) -> Tally:
    """The nth card of a streak scores n, and a win scores for the stock that it leaves."""
    if move == DRAW:
        return so_far._replace(streak=0)
    streak = so_far.streak + 1
    points = so_far.points + streak
    if not after.cards_left:
        points += SPARE_CARD_BONUS * len(after.stock)
    return Tally(points, streak, max(streak, so_far.longest))
