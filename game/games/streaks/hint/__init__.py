"""The hint. While cards are unseen it searches; in an open deal it follows the solver.

sight        lists the streaks in sight
network      what the games' networks have in common
search       chooses among the streaks
reasons      says why, and how two plans differ
"""

from functools import partial
from itertools import takewhile
from typing import NamedTuple, cast

from ....advice import Advice, ChosenLine, keep_to_line
from ....jobs import Job
from ....moves import DRAW
from ....phrase import say
from ....plans import up_to_new_card
from ....view import View
from ..boards import numbering_of
from ..rules import StreakGame, StreakPosition
from ..solver import longest_streak_now, winning_line
from .reasons import Reasons, explain_guess, explain_solved_line, first_streak, out_of_moves, title
from .search import StreakSearch
from .sight import moves_to_new_card, sight_of

RETRACING, RETRACING_WHEN_OPEN = 1_000, 3_000
"""Positions for the plans that the player has left since a card last showed."""
_BOARDS_PER_POSITION = 12_000
"""A sweep takes each card of the stock to all boards at once, so many in a position's time."""


class StreakHint(NamedTuple):
    """A `Hinter`."""

    search: StreakSearch
    reasons: Reasons

    def advise(self, view: View[StreakPosition]) -> Job[Advice]:
        game, position, reasons = cast("StreakGame", view.game), view.position, self.reasons
        if game.is_won(position):
            return Advice((), say("You have won"), reasons.won)
        if not game.legal_moves(position):
            return Advice((), say("No moves are left"), out_of_moves(position))
        if game.is_open:
            return (yield from self._follow_the_solver(view))
        line = yield from keep_to_line(view, partial(self._choose_line, view), RETRACING)
        plan = up_to_new_card(game, position, line)
        step = title(game, position, plan, mid_streak=bool(view.since))
        why = explain_guess(reasons, view, line, plan)
        return Advice(plan, step, why, ahead=first_streak(line)[len(plan) :])

    def _choose_line(self, view: View[StreakPosition], position: StreakPosition) -> Job[ChosenLine]:
        game = cast("StreakGame", view.game)
        yield None
        if not game.playable(position):
            return ChosenLine((DRAW,), work=0)
        (streak, _), work = yield from self.search.decision(sight_of(game, position, view.unseen))
        return ChosenLine(moves_to_new_card(position, streak), work)

    def _follow_the_solver(self, view: View[StreakPosition]) -> Job[Advice]:
        game, position = cast("StreakGame", view.game), view.position
        line = yield from keep_to_line(view, partial(_solved_line, game), RETRACING_WHEN_OPEN)
        plan = first_streak(line) or tuple(takewhile(lambda move: move == DRAW, line))
        why = yield from explain_solved_line(self.reasons, game, position, line)
        return Advice(plan, title(game, position, plan, mid_streak=False), why)


def _solved_line(game: StreakGame, position: StreakPosition) -> Job[ChosenLine]:
    """The quickest win if there is one; else the longest streak, for the score."""
    yield None
    win = yield from winning_line(game, position)
    boards = numbering_of(game.tableau).cleared * (1 + len(position.stock))
    line = win or longest_streak_now(game, position) or (DRAW,)
    return ChosenLine(line, work=boards / _BOARDS_PER_POSITION)
