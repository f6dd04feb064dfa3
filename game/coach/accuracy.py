"""One figure for how well a game was played, whatever came of it."""

import math
from collections.abc import Sequence

from ..jobs import Job
from ..session import Session
from .entries import CLEAR_COST, Entry
from .plans import best_plan

SOUND_ACCURACY = 90

_STRICTNESS = 5.0
_LEAST_RISK = 0.15
_FIRST_STAKE, _MOST_STAKE = 0.5, 5.0
"""In multiples of the game's best chance. So one slip in a game of a few moves does not decide
everything, and a win thrown away is not lost sight of in a long one."""
_LEAST_TO_JUDGE = 0.5
"""The chances at which the player had a choice must add up to this."""
_MOVES_PER_SLICE = 500


def accuracy(entries: Sequence[Entry], idle: int) -> int | None:
    """The cost is set against what was at stake, so an easy deal is no credit, nor a hard one.

    With nothing at stake any move costs nothing, so there is no mark.
    """
    cost = sum(entry.cost for entry in entries)
    if cost < CLEAR_COST and sum(e.choices * e.chance for e in entries) < _LEAST_TO_JUDGE:
        return None
    best = max(entry.chance for entry in entries)
    stake = sum(e.choices * e.chance * max(1 - e.end, _LEAST_RISK) for e in entries)
    stake = min(_FIRST_STAKE * best + stake, _MOST_STAKE * best)
    moves = entries[-1].stretch.stop
    return round(100 * math.exp(-_STRICTNESS * cost / stake) * (1 - idle / max(moves, 1)))


def idle_moves(session: Session, stretch: range) -> Job[int]:
    """How many of its moves only led back to an earlier position, and were not the hint's."""
    idle, path = 0, dict[object, None]()
    for cursor in range(stretch.start, stretch.stop + 1):
        step = session.steps[cursor]
        while step.position in path and step.last_shown == stretch.start:
            path.popitem()
            idle += 1
        path[step.position] = None
        if cursor % _MOVES_PER_SLICE == 0:
            yield None
    return 0 if idle and (yield from _is_the_hints(session, stretch)) else idle


def _is_the_hints(session: Session, stretch: range) -> Job[bool]:
    cursor = stretch.start
    while cursor < stretch.stop:
        plan = (yield from best_plan(session.view(cursor)))[: stretch.stop - cursor]
        if not plan or list(plan) != session.line[cursor : cursor + len(plan)]:
            return False
        cursor += len(plan)
    return True
