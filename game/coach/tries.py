"""Judges a try at "Find it yourself" or a puzzle, on the cards that the player can see."""

from itertools import accumulate
from typing import Any

from ..advice import find_hint
from ..jobs import Job
from ..judge import judge_for
from ..moves import ColumnMove, Move, Moves
from ..phrase import Phrase, paragraph, say, say_count
from ..session import Session
from ..solving import Verdict
from ..view import View
from . import plans
from .counting import practice
from .puzzles import LEAST_MARGIN, first_look, wrong_moves
from .report import Grade, Ruling, Task, points
from .slips import SMALL_COST
from .winnability import solve_in_rounds, winning_line

_MOST_COST = 0.6 * SMALL_COST
"""Well under any mistake's cost, so that the move that was a mistake never passes."""
_MOST_SHARE = 0.05
"""Of the chance. A puzzle's may be far smaller than it was in the review of a winnable deal."""
_MOST_COST_IF_LENIENT = 0.7 * LEAST_MARGIN
_MOST_SUSPECTS = 6
_NOTHING_KNOWN = Task()
_NOTHING_TO_FIND = Ruling(Grade.NOT_GOOD, say("The coach sees no way to win from here."))


def judge_try(
    session: Session, start: int, task: Task = _NOTHING_KNOWN, *, gives_up: bool = False
) -> Job[Ruling]:
    """Rules on the moves from position `start` to the cursor. Ask again after each move.

    Any plan that is about as good as the hint's passes. Moves after a new card do not count.
    A player who gives up is shown the answer, unless those moves have decided the try.
    """
    if not 0 <= start <= session.cursor:
        raise IndexError(f"There is no position {start} in {session.cursor} moves.")
    shown = (at for at in range(start + 1, session.cursor) if session.stages[at].last_shown == at)
    view, tried = session.view(start), session.moves[start : next(shown, None)]
    if not view.game.has_luck:
        return practice.judge_try(view, tried, task, gives_up=gives_up)
    return (_on_a_guess if view.unseen else _on_a_proof)(view, tried, task, gives_up=gives_up)


# While cards are unseen, by the judge's estimates.


def _on_a_guess(view: View[Any], tried: Moves, task: Task, *, gives_up: bool) -> Job[Ruling]:
    advice = yield from find_hint(view)
    if not (best := advice.moves):
        return _NOTHING_TO_FIND
    if cost := (yield from _cost(view, best, tried, task)):
        return (yield from _gone_wrong(view, best, tried, task, cost))
    is_solved = tried == best or plans.is_whole_plan(view, tried)
    if not (is_solved or gives_up):
        return _go_on(view, tried, best)
    plan, why = tried if is_solved else best, advice.reason_phrase
    if trap := (yield from _trap(view, best, plan, task)):
        worse = yield from plans.completed_by_the_hint(view, (trap,))
        why = judge_for(view.game).lesson(view, plan, worse).difference
    if not is_solved:
        return _shown(view, best, why, trap)
    if trap:
        other = plans.first_step(view, (trap,)).missed
        reason = [plans.first_step(view, plan).deed, why, other, say("That wins less often.")]
    else:
        reason = [say("Best: {step:sentence}", step=plans.first_step(view, best).title), why]
    text = say("Yes, that is the best way!") if tried == best else say("Yes, that is a good way!")
    return Ruling(Grade.GOOD, text, paragraph(reason), best)


def _cost(view: View[Any], best: Moves, tried: Moves, task: Task) -> Job[float]:
    """What the moves give away, with the best play after them. 0 unless it is too much to pass."""
    if tried == best[: len(tried)]:
        return 0.0
    plan = yield from plans.completed_by_the_hint(view, tried)
    chance = task.chance or (yield from plans.chance_after(view, best))
    cost, at_least = yield from plans.cost_of(view, best, plan, chance)
    if task.is_lenient:
        most = _MOST_COST_IF_LENIENT
    else:
        most = _MOST_COST if task.chance else min(_MOST_COST, _MOST_SHARE * chance)
    return cost if at_least > most else 0.0


def _gone_wrong(view: View[Any], best: Moves, tried: Moves, task: Task, cost: float) -> Job[Ruling]:
    """The reason is about the first wrong move, even if a quick player has made more."""
    while earlier := (yield from _cost(view, best, tried[:-1], task)):
        tried, cost = tried[:-1], earlier
    made, line = len(tried) - 1, best
    if plans.shared_moves(best, tried) < made:
        line = yield from plans.completed_by_the_hint(view, tried[:made])
    if plans.shared_moves(line, tried) != made or len(line) == made:
        made, line = plans.shared_moves(best, tried), best
    here = plans.view_after(view, line[:made])
    worse = (yield from plans.completed_by_the_hint(view, tried))[made:]
    why = judge_for(view.game).lesson(here, line[made:], worse).difference
    missed = plans.first_step(here, line[made:]).missed
    reason = paragraph([missed, why or say("That wins more often, though it is hard to see why.")])
    text = say("Not this time.")
    if task.chance:
        text = say_count(
            "That costs about 1 win in 100.", "That costs about {count} wins in 100.", points(cost)
        )
    return Ruling(Grade.NOT_GOOD, text, reason, line, made, tried[made])


def _trap(view: View[Any], best: Moves, plan: Moves, task: Task) -> Job[Move | None]:
    """A wrong move to set a good plan against. It is looked for only if none is known."""
    if task.trap:
        return task.trap if task.trap != plan[0] else None
    others = [move for move in view.game.legal_moves(view.position) if move != plan[0]]
    least = (yield from first_look(view)) * (1 - _MOST_SHARE)
    for move in (yield from wrong_moves(view, others[:_MOST_SUSPECTS], least))[:1]:
        if not view.unseen or (yield from _cost(view, best, (move,), task)):
            return move
    return None


# With every card known, by the solver.


def _on_a_proof(view: View[Any], tried: Moves, task: Task, *, gives_up: bool) -> Job[Ruling]:
    game, judge = view.game, judge_for(view.game)
    if not (best := (yield from _way_to_win(view))):
        return _NOTHING_TO_FIND
    if (yield from _verdict(view, tried)) is not Verdict.WINNABLE:
        return (yield from _thrown_away(view, tried))
    end = game.replay(view.position, tried)
    has_new_card = set(game.showing(end)) - set(game.showing(view.position))
    is_solved = has_new_card or game.cards_left(end) < game.cards_left(view.position)
    if not (is_solved or gives_up):
        return _go_on(view, tried, best)
    trap = yield from _trap(view, best, tried if is_solved else best, task)
    why = judge.lesson_of_loss(view, trap).difference if trap else None
    if not is_solved:
        return _shown(view, best, why or say("That way you can still win."), trap)
    reason = [plans.first_step(view, tried).deed, why or say("That way you can still win.")]
    if trap:
        praise = say("That would have lost the game, so you were right to avoid it.")
        reason += [plans.first_step(view, (trap,)).missed, praise]
    return Ruling(Grade.GOOD, say("Yes, well found!"), paragraph(reason), best)


def _verdict(view: View[Any], moves: Moves) -> Job[Verdict]:
    return (yield from solve_in_rounds(view.game, view.game.replay(view.position, moves))).verdict


def _way_to_win(view: View[Any]) -> Job[Moves]:
    win = yield from winning_line(view.game, view.position)
    return plans.up_to_card_in_play(view.game, view.position, win)


def _thrown_away(view: View[Any], tried: Moves) -> Job[Ruling]:
    while (yield from _verdict(view, tried[:-1])) is not Verdict.WINNABLE:
        tried = tried[:-1]
    made, wrong = tried[:-1], tried[-1]
    here = plans.view_after(view, made)
    better = yield from _way_to_win(here)
    text, why = say("No win was found after that."), None
    if (yield from _verdict(view, tried)) is Verdict.UNWINNABLE:
        text = say("You cannot win after that.")
        why = judge_for(view.game).lesson_of_loss(here, wrong).difference
    missed = plans.first_step(here, better).missed
    reason = paragraph([missed, why or say("That way you can still win.")])
    return Ruling(Grade.NOT_GOOD, text, reason, made + better, len(made), wrong)


# Either way.


def _shown(view: View[Any], best: Moves, why: Phrase, trap: Move | None) -> Ruling:
    step = say("{step:sentence}", step=plans.first_step(view, best).title)
    reason = [why or say("That wins more often, though it is hard to see why.")]
    comes_later = trap and trap.card and (trap, trap.card) in ((one, one.card) for one in best)
    if isinstance(trap, ColumnMove) and comes_later:
        later = say(
            "The {card} in column {column} comes later.", card=trap.card, column=trap.source
        )
        reason.append(later)
    elif trap and comes_later:
        reason.append(say("The {card} comes later.", card=trap.card))
    elif trap:
        reason.append(plans.first_step(view, (trap,)).warning)
    return Ruling(Grade.SHOWN, step, paragraph(reason), best, wrong=trap)


def _go_on(view: View[Any], tried: Moves, best: Moves) -> Ruling:
    positions = list(accumulate(tried, view.game.play, initial=view.position))
    if positions[-1] in positions[:-1] and tried != best[: len(tried)]:
        return Ruling(Grade.GO_ON, say("You have gone round in a circle. Look for a card to move."))
    return Ruling(Grade.GO_ON, say("So far, so good. What next?"))
