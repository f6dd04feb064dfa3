"""Tries and puzzles in a game without luck.

A try at a detour is one move, which must waste less. Any other must clear a card and keep the win.
"""

from itertools import accumulate, pairwise
from typing import Any

from ...deal import LEVELS, Deal, Dealt
from ...jobs import Job
from ...judge import counting_judge_for
from ...moves import Move, Moves
from ...phrase import NOTHING, Phrase, paragraph, say, say_count
from ...session import Session
from ...solving import Verdict
from ...themes import CALCULATION
from ...view import View
from .. import plans
from ..report import Grade, Puzzle, Ruling, Task
from ..skill import simple_plan
from ..winnability import Proof, prove, quick_verdict, solve_in_rounds
from .wins import against, hints_win, obvious_first, win_after

_MOST_WASTED = 1
"""By a move that passes."""
_MOST_SUSPECTS = 12
_ANSWER_LENGTHS = (4, 6, 9)
"""The longest at each level."""
_STILL_WON = say("That way you can still win.")


def judge_try(view: View[Any], tried: Moves, task: Task, *, gives_up: bool) -> Job[Ruling]:
    if not (win := task.win or (yield from hints_win(view.game, view.position))):
        return Ruling(Grade.NOT_GOOD, say("The coach sees no way to win from here."))
    if not task.trap:
        task = task._replace(trap=(yield from _a_trap(view)))
    ruling = yield from (_on_a_detour if task.wasted else _on_a_way_out)(view, tried, task, win)
    if ruling:
        return ruling
    if gives_up:
        return _shown(view, win, task)
    if view.game.replay(view.position, tried) in _positions(view, tried)[:-1]:
        return Ruling(Grade.GO_ON, say("You have gone round in a circle. Look for another way."))
    return Ruling(Grade.GO_ON, say("So far, so good. What next?"))


def _a_trap(view: View[Any]) -> Job[Move | None]:
    """A losing move to set the answer against, where none is known."""
    for move in obvious_first(view)[:_MOST_SUSPECTS]:
        after = view.game.play(view.position, move)
        if (yield from quick_verdict(view.game, after)) is Verdict.UNWINNABLE:
            return move
    return None


def _on_a_detour(view: View[Any], tried: Moves, task: Task, win: Moves) -> Job[Ruling | None]:
    """It rules on the first move that is a choice."""
    game, judge = view.game, counting_judge_for(view.game)
    for made, move in enumerate(tried):
        here = plans.view_after(view, tried[:made])
        if game.is_won(game.play(here.position, move)):
            return Ruling(Grade.GOOD, say("Yes, well found!"), line=tried[: made + 1])
        if move == task.trap:
            return _missed(here, tried[:made], move, win, _cost(task.wasted))
        if not (after := (yield from win_after(game, here.position, win, move))):
            return (yield from _thrown_away(view, tried[: made + 1], win))
        wasted = 1 + len(after) - len(win)
        if wasted > min(_MOST_WASTED, task.wasted - 1):
            return _missed(here, tried[:made], move, win, _cost(wasted))
        if not judge.is_routine(here.position, move):
            saved = say_count(
                "That saves a move.",
                "That saves about {count:words} moves.",
                task.wasted - max(wasted, 0),
            )
            return _found(view, (*tried[: made + 1], *after), task, saved)
        win = after
    return None


def _cost(wasted: int) -> Phrase:
    return say_count("That costs a move.", "That costs about {count:words} moves.", wasted)


def _on_a_way_out(view: View[Any], tried: Moves, task: Task, win: Moves) -> Job[Ruling | None]:
    if not (yield from _keeps_the_win(view, tried, win)):
        return (yield from _thrown_away(view, tried, win))
    end = view.game.replay(view.position, tried)
    is_the_answer = tried == _answer(view, win, task)[0]
    if not (is_the_answer or _until_cleared(view, tried) or view.game.is_won(end)):
        return None
    if tried != win[: len(tried)]:
        win = tried + (yield from hints_win(view.game, end))
    return _found(view, win, task, _STILL_WON)


def _keeps_the_win(view: View[Any], tried: Moves, win: Moves) -> Job[bool]:
    return tried == win[: len(tried)] or (yield from _verdict(view, tried)) is Verdict.WINNABLE


def _verdict(view: View[Any], moves: Moves) -> Job[Verdict]:
    return (yield from solve_in_rounds(view.game, view.game.replay(view.position, moves))).verdict


def _positions(view: View[Any], moves: Moves) -> list[Any]:
    return list(accumulate(moves, view.game.play, initial=view.position))


def _until_cleared(view: View[Any], moves: Moves) -> int:
    """How many of the moves it takes to clear a card after some other move. 0 if they do not."""
    left = map(view.game.cards_left, _positions(view, moves))
    clears = [after < before for before, after in pairwise(left)]
    counts = (count for count, pair in enumerate(pairwise(clears), 2) if pair == (False, True))
    return next(counts, 0)


def _answer(view: View[Any], win: Moves, task: Task) -> tuple[Moves, Phrase]:
    if not task.trap or task.trap == win[0]:
        return win[: _until_cleared(view, win) or 1], NOTHING
    plan, lesson = against(view.game, view.position, win, task.trap)
    return plan, lesson.difference


def _found(view: View[Any], win: Moves, task: Task, gain: Phrase) -> Ruling:
    plan, why = _answer(view, win, task)
    reason = [plans.first_step(view, plan).deed, gain if task.wasted or not why else None, why]
    if task.trap and not task.wasted:
        praise = say("That would have lost the game, so you were right to avoid it.")
        reason += [plans.first_step(view, (task.trap,)).missed, praise]
    return Ruling(Grade.GOOD, say("Yes, well found!"), paragraph(reason), plan)


def _shown(view: View[Any], win: Moves, task: Task) -> Ruling:
    plan, why = _answer(view, win, task)
    step = say("{step:sentence}", step=plans.first_step(view, plan).title)
    plainly = say("That is the shorter way.") if task.wasted else _STILL_WON
    return Ruling(Grade.SHOWN, step, why or plainly, plan, wrong=task.trap)


def _thrown_away(view: View[Any], tried: Moves, win: Moves) -> Job[Ruling]:
    """The reason is about the first wrong move, even if a quick player has made more."""
    while not (yield from _keeps_the_win(view, tried[:-1], win)):
        tried = tried[:-1]
    made, here = tried[:-1], plans.view_after(view, tried[:-1])
    if made == win[: len(made)]:
        win = win[len(made) :]
    else:
        win = yield from hints_win(view.game, here.position)
    text = say("No win was found after that.")
    if (yield from _verdict(view, tried)) is Verdict.UNWINNABLE:
        text = say("You cannot win after that.")
    return _missed(here, made, tried[-1], win, text)


def _missed(here: View[Any], made: Moves, wrong: Move, win: Moves, text: Phrase) -> Ruling:
    plan, lesson = against(here.game, here.position, win, wrong)
    reason = paragraph([plans.first_step(here, plan).missed, lesson.difference])
    return Ruling(Grade.NOT_GOOD, text, reason, made + plan, len(made), wrong)


def puzzle_in(deal: Deal, levels: tuple[Dealt, ...]) -> Job[Puzzle | None]:
    """Where the simple player throws the win away, if a few moves would have cleared a card."""
    game = deal.game
    session = Session(deal, (yield from simple_plan(Session(deal).view())))
    if not (move := (yield from prove(session, Proof(), is_quick=True)).lost_at):
        return None
    session.seek(move - 1)
    view, trap = session.view(), session.line[move - 1]
    left = game.cards_left(view.position)
    ends = (game.play(view.position, one) for one in game.legal_moves(view.position))
    if any(game.cards_left(end) < left for end in ends):
        return None
    win = yield from hints_win(game, view.position)
    plan, lesson = against(game, view.position, win, trap)
    fits = (level for level, most in zip(LEVELS, _ANSWER_LENGTHS, strict=True) if len(plan) <= most)
    level = next(fits, None)
    is_plain = lesson.theme != CALCULATION and len(plan) == _until_cleared(view, win)
    if level and level in levels and is_plain:
        return Puzzle.at(session, trap, level)
    return None
