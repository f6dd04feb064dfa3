"""The other moves in a position: the hint's second choice, and those that lose."""

from typing import Any

from ..deal import Dealt
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, Move, Moves
from ..phrase import Phrase, paragraph, say, say_count
from ..session import Session
from ..solving import Verdict, solve
from ..view import View
from . import plans
from .counting.alternatives import next_shortest
from .report import Pitfalls, RunnerUp, points
from .winnability import solve_in_rounds

_GLANCE = 400
"""Positions for the solver, for each move that it tries."""
_MOST_TRIED = 6
"""For the second choice."""
_AFTER_IT = {
    Verdict.WINNABLE: say("You can win that way too."),
    Verdict.UNKNOWN: say("It is not clear whether you can still win after that."),
    Verdict.UNWINNABLE: say("You cannot win after that."),
}
"""The best first."""


def runner_up(view: View[Any], dealt: Dealt = Dealt.RANDOM) -> Job[RunnerUp]:
    best = yield from plans.best_plan(view)
    found = None
    if best and not view.game.has_luck:
        found = yield from next_shortest(view, best)
    elif best:
        found = (
            yield from _by_the_judge(view, best, dealt)
            if view.unseen
            else _by_the_solver(view, best)
        )
    return found or no_runner_up(say("The hint sees nothing else worth trying here."))


def no_runner_up(why: Phrase) -> RunnerUp:
    return RunnerUp((), say("There is no second choice"), why)


def _by_the_judge(view: View[Any], best: Moves, dealt: Dealt) -> Job[RunnerUp | None]:
    judge = judge_for(view.game)
    others = yield from judge.other_plans(view, best)
    if not (other := others[0] if others else (yield from _passed_over(view, best))):
        return None
    chance = plans.as_dealt(view, (yield from plans.chance_after(view, best)), dealt)
    cost, sure = yield from plans.cost_of(view, best, other, chance)
    if not points(cost) or sure <= 0:
        reason = say("It is about as good.")
    else:
        worse = say_count(
            "It costs about 1 win in 100, so stay with the first choice.",
            "It costs about {count} wins in 100, so stay with the first choice.",
            points(cost),
        )
        reason = paragraph([worse, judge.lesson(view, best, other).difference])
    return RunnerUp(other, _title(view, best, other), reason, cost)


def _passed_over(view: View[Any], best: Moves) -> Job[Moves]:
    """Where the hint only draws: a plan that first plays the card which a draw would cover."""
    game, position = view.game, view.position
    if best == (DRAW,):
        later = {move.card for move in game.legal_moves(game.play(position, DRAW))}
        for move in game.legal_moves(position):
            if move.card and move.card not in later:
                plan = yield from plans.completed_by_the_hint(view, (move,))
                return plan if plans.is_whole_plan(view, plan) else ()
    return ()


def _title(view: View[Any], best: Moves, other: Moves) -> Phrase:
    """Where both plans begin alike, it names the move at which they part."""
    shared = 0
    if plans.first_step(view, other) == plans.first_step(view, best):
        shared = min(plans.shared_moves(best, other), len(other) - 1)
    step = plans.first_step(plans.view_after(view, other[:shared]), other[shared:]).title
    if shared and view.game.has_look_alikes:
        return say("Second choice, from move {number} on: {step}", number=shared + 1, step=step)
    if cards := [card for move in other[:shared] for card in move.cards]:
        return say("Second choice, after the {card}: {step}", card=cards[-1], step=step)
    return say("Second choice: {step}", step=step)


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
    title = say("Second choice: {step}", step=plans.first_step(view, (move,)).title)
    return RunnerUp((move,), title, _AFTER_IT[verdicts[move]], gap)


# The moves to avoid. Only this looks at the hidden cards.


def pitfalls(session: Session, played: Move | None = None) -> Job[Pitfalls]:
    """The moves that lose from the session's position, as the cards lie.

    `played` is the move that the player made here before going back. It gets a longer search.
    """
    return _pitfalls(session.snapshot(), played)


def _pitfalls(session: Session, played: Move | None) -> Job[Pitfalls]:
    game, position = session.game, session.position
    if (yield from solve_in_rounds(game, position)).verdict is Verdict.UNWINNABLE:
        return Pitfalls((), say("No move wins from here. Go further back."))
    verdicts = {}
    for move in sorted(game.legal_moves(position), key=lambda move: move != played):
        after = game.play(position, move)
        search = solve_in_rounds(game, after) if move == played else solve(game, after, _GLANCE)
        verdicts[move] = (yield from search).verdict
        yield None
    losing = tuple(move for move, verdict in verdicts.items() if verdict is Verdict.UNWINNABLE)
    if losing:
        judge = judge_for(game)
        warnings = dict.fromkeys(judge.first_step(position, (move,)).warning for move in losing)
        return Pitfalls(losing, _warning(*warnings))
    if Verdict.UNKNOWN in verdicts.values():
        return Pitfalls((), say("No move here is known to lose."))
    return Pitfalls((), say("No move loses the game here. The danger comes later."))


def _warning(*warnings: Phrase) -> Phrase:
    if len(warnings) == 1:
        outcome = say("That loses.")
    elif len(warnings) == 2:
        outcome = say("Both lose.")
    else:
        outcome = say("In all, {count:words} moves lose here.", count=len(warnings))
    return paragraph([*warnings[:2], outcome])
