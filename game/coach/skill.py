"""A player's choices beside an ordinary player's in the same positions: what a rating stands on.

Both are measured against the hint, before the next card is known. So no luck gets in, and a
position in which nobody would go wrong earns nothing.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..advice import simple_move
from ..deal import Dealt
from ..jobs import Job
from ..moves import Moves
from ..results.rating import Faults
from ..session import Session
from ..solving import Verdict
from ..view import View
from . import plans
from .slips import Entry, FirstLook, entry_of_known, first_look, proof_of_known
from .winnability import quick_verdict

_WHOLE_FAULT = 0.6
"""A fall in the log-odds, as from 50% to 34%. A larger one counts no more: a few rare blunders
would make most of the noise."""
_EDGE = 0.05
"""Added to both sides of the odds, which the judge knows badly near 0 and 1."""
_PICKED_FOR = {Dealt.EASY: 1.15, Dealt.MEDIUM: 0.9, Dealt.HARD: 0.9}
"""A level is picked by how the ordinary player fares. These factors on their faults undo that."""
_HOPELESS = 0.2
"""To stop with more than this share of the first chance is to stop early."""


class Decision(NamedTuple):
    """One stretch, by the chance that each of three players keeps."""

    stretch: range
    hint: float
    player: float
    ordinary: float


def decision_in(session: Session, stretch: range) -> Job[Decision]:
    if session.view(stretch.start).unseen:
        look = yield from first_look(session, stretch)
        return (yield from decision_on_a_guess(session, look))
    proof = yield from proof_of_known(session, stretch)
    entry = yield from entry_of_known(session, stretch, proof)
    return (yield from decision_on_a_proof(session, entry))


def decision_on_a_guess(session: Session, look: FirstLook) -> Job[Decision]:
    """A plan that was left half-way can cost, but earns nothing. Nor does what Finish can play."""
    stretch, view = look.stretch, session.view(look.stretch.start)
    decision = Decision(stretch, look.chance, look.kept, ordinary=look.chance)
    if not look.chance or not look.is_whole:
        return decision
    plan = yield from simple_plan(view)
    if plan == tuple(session.line[stretch.start : stretch.stop]):
        return decision._replace(ordinary=look.kept)
    if view.nears_finish:
        return decision
    plan = yield from plans.completed_by_the_hint(view, plan)
    if plan == look.best:
        return decision
    kept = yield from plans.chance_after(view, plan)
    return decision._replace(ordinary=min(kept, look.chance))


def decision_on_a_proof(session: Session, entry: Entry) -> Job[Decision]:
    """With every card known, the rest of the game is one decision: it keeps the win or not."""
    view = session.view(entry.stretch.start)
    decision = Decision(entry.stretch, entry.chance, entry.chance - entry.cost, entry.chance)
    is_own_win = session.game.is_won(session.position) and not view.nears_finish
    if (entry.cost or is_own_win) and (yield from ordinary_player_loses(view)):
        return decision._replace(ordinary=0.0)
    return decision


def ordinary_player_loses(view: View[Any]) -> Job[bool]:
    """With every card known: whether no win is found from where the simple player stops."""
    end = view.game.replay(view.position, (yield from simple_plan(view)))
    return (yield from quick_verdict(view.game, end)) is not Verdict.WINNABLE


def simple_plan(view: View[Any]) -> Job[Moves]:
    """The simple player's moves, until it shows a card, wins or gives up."""
    view = plans.view_after(view, ())
    while move := simple_move(view):
        if plans.is_whole_plan(view, (move,)):
            return (*view.since, move)
        position = view.game.play(view.position, move)
        view = replace(view, position=position, since=(*view.since, move))
        yield None
    return view.since


def faults_in(decisions: Iterable[Decision], dealt: Dealt) -> Faults:
    player = ordinary = 0.0
    for decision in decisions:
        player += _fault(decision.hint, decision.player)
        ordinary += _fault(decision.hint, decision.ordinary)
    return Faults(round(100 * player), round(100 * ordinary * _PICKED_FOR.get(dealt, 1.0)))


def _fault(best: float, kept: float) -> float:
    return min((_log_odds(best) - _log_odds(kept)) / _WHOLE_FAULT, 1.0)


def _log_odds(chance: float) -> float:
    return math.log((chance + _EDGE) / (1 - chance + _EDGE))


def stops_early(session: Session, decisions: Sequence[Decision]) -> bool:
    """Whether the game is not won, and a real chance is left."""
    first = next((decision.hint for decision in decisions if decision.hint), 0.0)
    return not session.game.is_won(session.position) and decisions[-1].player > _HOPELESS * first
