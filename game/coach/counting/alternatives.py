"""Sets two moves side by side in a game without luck: by the shortest win found after each."""

from typing import Any

from ...cards import Cards
from ...jobs import Job
from ...judge import counting_judge_for
from ...moves import Move, Moves
from ...phrase import NOTHING, Phrase, paragraph, say
from ...solving import Verdict
from ...view import View
from .. import plans
from ..report import RunnerUp, Side
from ..winnability import solve_in_rounds
from .wins import against, hints_win, obvious_first, win_after

_MOST_TRIED, _GLANCE = 5, 500
"""For the second choice: so many moves, with so many positions each."""
_CLEARLY_SHORTER = 3
"""A smaller gap may only be what one search has missed."""


def next_shortest(view: View[Any], best: Moves) -> Job[RunnerUp | None]:
    """Of the moves that are not in the hint's plan anyway. Each is known to keep the win."""
    game, position = view.game, view.position
    if view.nears_finish or counting_judge_for(game).is_routine(position, best[0]):
        return None
    win = yield from _win_with(view, best[0])
    others: dict[Cards, Move] = {}
    for move in obvious_first(view):
        if move not in best:
            others.setdefault(move.cards, move)
    wins = []
    for move in list(others.values())[:_MOST_TRIED]:
        after = win and (yield from win_after(game, position, win, move, _GLANCE))
        if after:
            wins.append((move, *after))
    if not wins:
        return None
    other = min(wins, key=len)
    title = say("Second choice: {step}", step=plans.first_step(view, other[:1]).title)
    if (more := len(other) - len(win)) < _CLEARLY_SHORTER:
        return RunnerUp(other[:1], title, say("You can win that way too, in about as many moves."))
    reason = say(
        "You can win that way too, but it takes about {count:words} more moves.", count=more
    )
    return RunnerUp(other[:1], title, reason)


def better_side(view: View[Any], mine: Move, theirs: Move) -> Job[tuple[Side | None, Phrase]]:
    """With the reason. `theirs` led to a win."""
    game, position = view.game, view.position
    if not (their_win := (yield from _win_with(view, theirs))):
        return None, NOTHING
    if not (my_rest := (yield from win_after(game, position, their_win, mine))):
        verdict, _ = yield from solve_in_rounds(game, game.play(position, mine))
        if verdict is Verdict.UNWINNABLE:
            return Side.THEIRS, say("After your move, the game could not be won.")
        return None, NOTHING
    my_win = (mine, *my_rest)
    if len(my_win) < len(their_win):
        rest = yield from win_after(game, position, my_win, theirs)
        their_win = min(their_win, (theirs, *rest) if rest else their_win, key=len)
    shorter, longer = sorted((my_win, their_win), key=len)
    if (saved := len(longer) - len(shorter)) < _CLEARLY_SHORTER:
        return None, NOTHING
    gain = say("That move saves about {count:words} moves.", count=saved)
    _, lesson = against(game, position, shorter, longer[0])
    return Side.MINE if shorter is my_win else Side.THEIRS, paragraph([gain, lesson.difference])


def _win_with(view: View[Any], move: Move) -> Job[Moves]:
    """No moves, if none is found after it."""
    rest = yield from hints_win(view.game, view.game.play(view.position, move))
    return (move, *rest) if rest else ()
