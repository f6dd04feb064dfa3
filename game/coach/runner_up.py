"""The hint's second choice, and how much worse it is."""

from typing import Any

from ..dealer import Dealt
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, Moves
from ..phrase import Phrase, say, say_count
from ..solving import Verdict, solve
from ..view import View
from . import plans
from .notes import points
from .report import RunnerUp

_GLANCE = 400
"""Positions for the solver, for each move that it tries."""
_MOST_TRIED = 6
_AFTER_IT = {
    Verdict.WINNABLE: say("The game can be won that way too."),
    Verdict.UNKNOWN: say("The solver cannot tell whether a win is left after that."),
    Verdict.UNWINNABLE: say("No win is left after that."),
}
"""The best first."""


def runner_up(view: View[Any], dealt: Dealt = Dealt.RANDOM) -> Job[RunnerUp]:
    best = yield from plans.best_plan(view)
    found = None
    if best:
        found = (
            yield from _by_the_judge(view, best, dealt)
            if view.unseen
            else _by_the_solver(view, best)
        )
    return found or no_runner_up(say("The hint sees no other plan worth trying here."))


def no_runner_up(why: Phrase) -> RunnerUp:
    return RunnerUp((), say("There is no second choice"), why)


def _by_the_judge(view: View[Any], best: Moves, dealt: Dealt) -> Job[RunnerUp | None]:
    judge = judge_for(view.game)
    others = yield from judge.other_plans(view, best)
    if not (other := others[0] if others else (yield from _passed_over(view, best))):
        return None
    chance = plans.as_dealt(view, (yield from plans.worth(view, best)), dealt)
    cost, sure = yield from plans.gap(view, best, other, chance)
    if not points(cost) or sure <= 0:
        reason = say("It is about as good.")
    elif why := judge.lesson(view, best, other).difference:
        reason = say_count(
            "It gives away about one chance in 100. The first choice is better: {why}.",
            "It gives away about {count} chances in 100. The first choice is better: {why}.",
            points(cost),
            why=why,
        )
    else:
        reason = say_count(
            "It gives away about one chance in 100.",
            "It gives away about {count} chances in 100.",
            points(cost),
        )
    return RunnerUp(other, _title(view, best, other), reason, cost)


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


def _title(view: View[Any], best: Moves, other: Moves) -> Phrase:
    """Where both plans begin alike, it names the move at which they part."""
    shared = 0
    if plans.first_step(view, other) == plans.first_step(view, best):
        shared = min(plans.shared_moves(best, other), len(other) - 1)
    act = plans.first_step(plans.after(view, other[:shared]), other[shared:]).action
    if cards := [card for move in other[:shared] for card in move.cards]:
        return say("Second choice: after the {card}, {act}", card=cards[-1], act=act)
    return say("Second choice: {act}", act=act)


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
    move = min(verdicts, key=lambda move: list(_AFTER_IT).index(verdicts[move]))
    ours = (yield from solve(game, game.replay(position, best), _GLANCE)).verdict
    gap = float(verdicts[move] is Verdict.UNWINNABLE and ours is Verdict.WINNABLE)
    title = say("Second choice: {act}", act=plans.first_step(view, (move,)).action)
    return RunnerUp((move,), title, _AFTER_IT[verdicts[move]], gap)
