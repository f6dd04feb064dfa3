"""The TriPeaks hint.

runs       lists the runs in sight
features   what the network is told about a run
network    estimates its chance, with the `weights` of the rule set
search     chooses among the runs
open_deal  follows the solver when every card is on show
reasons    finds the facts that say why, with `differences` between two plans
"""

from typing import cast

from ...advice import Advice
from ...jobs import Job
from ...moves import DRAW, Moves
from ...runs.hint.sight import moves_of, sight_of
from ...runs.position import RunPosition
from ...view import View
from .. import facts, wording  # noqa: F401 - `wording` registers the sentences for the facts
from ..rules import TriPeaks
from . import open_deal, reasons
from .search import SEARCH


def advise(view: View[RunPosition]) -> Job[Advice[facts.TriPeaksFact]]:
    game, position = cast("TriPeaks", view.game), view.position
    if game.is_won(position):
        return Advice((), facts.HaveWon(), (facts.PeaksCleared(),))
    if not game.legal_moves(position):
        return Advice((), facts.NoMovesLeft(), (facts.OutOfMoves(position.waste[-1]),))
    line = yield from _line_kept_to(view)
    if game.is_open:
        return (yield from open_deal.advise(game, position, line))
    plan = reasons.up_to_new_card(game, position, line)
    why: list[facts.TriPeaksFact] = []
    if run := reasons.first_run(line):
        why.append(facts.WorthPlaying(reasons.effect(game, position, run), is_open=False))
    if tempting := reasons.temptation(game, position, view.unseen, line, plan):
        why.append(tempting)
    step = reasons.next_step(game, position, plan, mid_run=bool(view.since))
    why = why or [facts.NothingGoesOn(position.waste[-1])]
    return Advice(plan, step, tuple(why), ahead=run[len(plan) :])


def _line_kept_to(view: View[RunPosition]) -> Job[Moves]:
    """What is left of the line chosen when a card last showed, or where the player left it."""
    position = view.anchor
    line: Moves = ()
    for move in view.since:
        line = line or (yield from _choose_line(view, position))
        line = line[1:] if line[0] == move else ()
        position = view.game.play(position, move)
    return line or (yield from _choose_line(view, position))


def _choose_line(view: View[RunPosition], position: RunPosition) -> Job[Moves]:
    game = cast("TriPeaks", view.game)
    yield None
    if game.is_open:
        return (yield from open_deal.choose_line(game, position))
    if not reasons.playable(game, position):
        return (DRAW,)
    run, _ = yield from SEARCH.best_option(sight_of(game, position, view.unseen))
    return moves_of(position, run) + (
        (DRAW,) if position.stock and run.board and not run.glimpses else ()
    )
