"""The hint.

sight        lists the runs in sight
features     what any network is told about a run
network      what the games' networks have in common
search       chooses among the runs
open_deal    follows the solver when every card is on show
reasons      says why, and how two plans differ
"""

from functools import partial
from typing import NamedTuple, cast

from ....advice import Advice, ChosenLine, keep_to_line
from ....jobs import Job
from ....moves import DRAW
from ....phrase import say
from ....plans import up_to_new_card
from ....view import View
from ..rules import StreakGame, StreakPosition
from . import open_deal
from .reasons import Reasons, first_run, on_a_guess, out_of_moves, title
from .search import StreakSearch
from .sight import moves_to_new_card, sight_of

RETRACING = 1_000
"""Positions for the plans that the player has left since a card last showed."""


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
            return (yield from open_deal.advise(view, reasons))
        line = yield from keep_to_line(view, partial(self._choose_line, view), RETRACING)
        plan = up_to_new_card(game, position, line)
        step = title(game, position, plan, mid_run=bool(view.since))
        why = on_a_guess(reasons, view, line, plan)
        return Advice(plan, step, why, ahead=first_run(line)[len(plan) :])

    def _choose_line(self, view: View[StreakPosition], position: StreakPosition) -> Job[ChosenLine]:
        game = cast("StreakGame", view.game)
        yield None
        if not game.playable(position):
            return ChosenLine((DRAW,), work=0)
        (run, _), work = yield from self.search.decision(sight_of(game, position, view.unseen))
        return ChosenLine(moves_to_new_card(position, run), work)
