"""The hint's second choice, and how much worse it is."""

from typing import Any

from ..dealer import Dealt
from ..facts import Fact
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, Moves
from ..solving import Verdict, solve
from ..view import View
from ..wording.sentences import sentence
from . import facts, plans, wording  # noqa: F401 - `wording` registers the sentences
from .notes import points
from .report import RunnerUp

_GLANCE = 400
"""Positions for the solver, for each move that it tries."""
_MOST_TRIED = 6


def runner_up(view: View[Any], dealt: Dealt = Dealt.RANDOM) -> Job[RunnerUp]:
    best = yield from plans.best_plan(view)
    found = None
    if best:
        found = (
            yield from _by_the_judge(view, best, dealt)
            if view.unseen
            else _by_the_solver(view, best)
        )
    return found or RunnerUp((), sentence(facts.NoSecondChoice()), sentence(facts.NoOtherPlan()))


def _by_the_judge(view: View[Any], best: Moves, dealt: Dealt) -> Job[RunnerUp | None]:
    judge = judge_for(view.game)
    others = yield from judge.other_plans(view, best)
    if not (other := others[0] if others else (yield from _passed_over(view, best))):
        return None
    chance = plans.as_dealt(view, (yield from plans.worth(view, best)), dealt)
    cost, sure = yield from plans.gap(view, best, other, chance)
    reason: Fact = facts.AboutAsGood()
    if points(cost) and sure > 0:
        reason = facts.WinsLess(points(cost), judge.lesson(view, best, other).difference)
    return RunnerUp(other, sentence(_title(view, best, other)), sentence(reason), cost)


def _passed_over(view: View[Any], best: Moves) -> Job[Moves]:
    """Where the hint only draws: a plan that first plays the card which a draw would cover."""
    game, position = view.game, view.position
    if best == (DRAW,):
        later = {move.card for move in game.legal_moves(game.play(position, DRAW))}
        for move in game.legal_moves(position):
            if move.card and move.card not in later:
                plan = yield from plans.finished(view, (move,))
                return plan if plans.is_finished(view, plan) else ()
    return ()


def _title(view: View[Any], best: Moves, other: Moves) -> Fact:
    step = plans.first_step(view, other)
    if step != plans.first_step(view, best):
        return facts.SecondChoice(step, None)
    shared = min(plans.shared_moves(best, other), len(other) - 1)
    step = plans.first_step(plans.after(view, other[:shared]), other[shared:])
    cards = [card for move in other[:shared] for card in move.cards]
    return facts.SecondChoice(step, cards[-1] if cards else None)


def _by_the_solver(view: View[Any], best: Moves) -> Job[RunnerUp | None]:
    game, position = view.game, view.position
    others = [move for move in game.legal_moves(position) if move.cards != best[0].cards]
    verdicts = {}
    for move in others[:_MOST_TRIED]:
        verdicts[move] = (yield from solve(game, game.play(position, move), _GLANCE)).verdict
        if verdicts[move] is Verdict.WINNABLE:
            break
    if not verdicts:
        return None
    order = (Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.UNWINNABLE)
    move = min(verdicts, key=lambda move: order.index(verdicts[move]))
    ours = (yield from solve(game, game.replay(position, best), _GLANCE)).verdict
    gap = float(verdicts[move] is Verdict.UNWINNABLE and ours is Verdict.WINNABLE)
    title = facts.SecondChoice(plans.first_step(view, (move,)), None)
    return RunnerUp((move,), sentence(title), sentence(facts.SolverSays(verdicts[move])), gap)
