"""The personal bests that a win has set."""

from collections.abc import Iterable
from typing import NamedTuple

from .result import Result
from .stats import figures


class Bests(NamedTuple):
    """With no earlier win under these rules there was nothing to beat, and all are false."""

    is_first_win: bool = False
    time: bool = False
    moves: bool = False
    streak: bool = False
    score: bool = False


def bests_set_by(win: Result, results: Iterable[Result]) -> Bests:
    before = figures((one for one in results if one.ended < win.ended), win.rules)
    if before.best_seconds is None or before.fewest_moves is None:
        return Bests(is_first_win=True)
    return Bests(
        time=win.seconds < before.best_seconds,
        moves=win.moves < before.fewest_moves,
        streak=win.longest > before.best_streak,
        score=win.score > before.best_scores.get(win.scheme, win.score),
    )
