"""One figure for how well a game was played, whatever came of it."""

import math
from collections.abc import Sequence

from ..jobs import Job
from ..session import Session
from .entries import Entry
from .plans import best_plan

_STRICTNESS = 5.0
_LEAST_RISK = 0.15
_FIRST_STAKE = 0.5
"""So that one slip in a game of a few moves does not decide everything."""
_MOVES_PER_SLICE = 500


def accuracy(entries: Sequence[Entry], idle: int) -> int:
    """The cost is set against what was at stake, so an easy deal is no credit, nor a hard one."""
    cost = sum(entry.cost for entry in entries)
    stake = sum(e.choices * e.chance * max(1 - e.end, _LEAST_RISK) for e in entries)
    moves = entries[-1].stretch.stop
    judgement = math.exp(-_STRICTNESS * cost / (_FIRST_STAKE + stake))
    return round(100 * judgement * (1 - idle / max(moves, 1)))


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
