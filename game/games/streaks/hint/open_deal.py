"""With every card on show, the hint follows the solver's quickest win."""

from functools import partial
from itertools import takewhile
from typing import cast

from ....advice import Advice, ChosenLine, keep_to_line
from ....jobs import Job
from ....moves import DRAW
from ....view import View
from ..boards import numbering_of
from ..rules import StreakGame, StreakPosition
from ..solver import longest_streak_now, winning_line
from .reasons import Reasons, first_run, title, with_all_known

RETRACING = 3_000
"""Positions for the lines that the player has left."""
_BOARDS_PER_POSITION = 12_000
"""A sweep takes each card of the stock to all boards at once, so many in a position's time."""


def _choose_line(game: StreakGame, position: StreakPosition) -> Job[ChosenLine]:
    """A win if there is one; else the longest run, for the score."""
    yield None
    line = (
        (yield from winning_line(game, position)) or longest_streak_now(game, position) or (DRAW,)
    )
    boards = numbering_of(game.tableau).cleared * (1 + len(position.stock))
    return ChosenLine(line, work=boards / _BOARDS_PER_POSITION)


def advise(view: View[StreakPosition], reasons: Reasons) -> Job[Advice]:
    game, position = cast("StreakGame", view.game), view.position
    line = yield from keep_to_line(view, partial(_choose_line, game), RETRACING)
    plan = first_run(line) or tuple(takewhile(lambda move: move == DRAW, line))
    why = yield from with_all_known(reasons, game, position, line)
    return Advice(plan, title(game, position, plan, mid_run=False), why)
