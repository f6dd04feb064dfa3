"""The hint.

sight        lists the runs in sight
features     what any network is told about a run
network      what the games' networks have in common
search       chooses among the runs
open_deal    follows the solver when every card is on show
reasons      finds the facts that say why, with `differences` between two plans
"""

from functools import partial
from typing import NamedTuple, cast

from ....advice import Advice, ChosenLine, line_kept_to
from ....facts import Fact
from ....jobs import Job
from ....moves import DRAW
from ....view import View
from .. import facts, wording  # noqa: F401 - `wording` registers the sentences for the facts
from ..position import RunPosition
from ..rules import RunGame
from . import open_deal
from .reasons import Reasons, first_run, next_step, up_to_new_card
from .search import RunSearch
from .sight import moves_of, sight_of

RETRACING = 1_000
"""Positions for the plans that the player has left since a card last showed."""


class RunHint(NamedTuple):
    """A `Hinter`."""

    search: RunSearch
    reasons: Reasons

    def advise(self, view: View[RunPosition]) -> Job[Advice[Fact]]:
        game, position, reasons = cast("RunGame", view.game), view.position, self.reasons
        if game.is_won(position):
            return Advice((), facts.HaveWon(), (reasons.cleared,))
        if not game.legal_moves(position):
            return Advice((), facts.NoMovesLeft(), (facts.OutOfMoves(position.waste[-1]),))
        if game.is_open:
            return (yield from open_deal.advise(view, reasons))
        line = yield from line_kept_to(view, partial(self._choose_line, view), RETRACING)
        plan = up_to_new_card(game, position, line)
        why: list[Fact] = []
        if run := first_run(line):
            why.append(facts.WorthPlaying(reasons.effect(game, position, run)))
        if tempting := reasons.temptation(game, position, view.unseen, line, plan):
            why.append(tempting)
        step = next_step(game, position, plan, mid_run=bool(view.since))
        why = why or [facts.NothingGoesOn(position.waste[-1])]
        return Advice(plan, step, tuple(why), ahead=run[len(plan) :])

    def _choose_line(self, view: View[RunPosition], position: RunPosition) -> Job[ChosenLine]:
        game = cast("RunGame", view.game)
        yield None
        if not game.playable(position):
            return ChosenLine((DRAW,), work=0)
        (run, _), work = yield from self.search.decision(sight_of(game, position, view.unseen))
        draws = bool(position.stock and run.board and not run.glimpses)
        return ChosenLine(moves_of(position, run) + (DRAW,) * draws, work)
