"""Where two games of one deal parted, and which chose better there, on the cards seen by then."""

from typing import Any

from ..errors import IllegalMoveError
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..session import Session
from ..solving import Verdict
from ..view import View
from . import plans
from .counting.alternatives import better_side
from .report import Parting, Side
from .slips import SMALL_COST
from .winnability import solve_in_rounds

_SOON = 12
"""Games that meet again within so many moves only made them in another order."""
_LONGEST_PLAN = 150


def parting_of(mine: Session, theirs: Session) -> Job[Parting | None]:
    """None if they never parted for long. `theirs` is a win."""
    cursor = _where_they_part(mine, theirs)
    if cursor is None:
        return None
    view = mine.view(cursor)
    my_plan, their_plan = _plan_from(mine, cursor), _plan_from(theirs, cursor)
    steps = plans.first_step(view, my_plan).title, plans.first_step(view, their_plan).title
    if not view.game.has_luck:
        return Parting(cursor, *steps, *(yield from better_side(view, my_plan[0], their_plan[0])))
    if not view.unseen:
        solution = yield from solve_in_rounds(mine.game, mine.stages[cursor + 1].position)
        is_lost = solution.verdict is Verdict.UNWINNABLE
        return Parting(cursor, *steps, Side.THEIRS if is_lost else None)
    my_plan = yield from plans.completed_by_the_hint(view, my_plan)
    their_plan = yield from plans.completed_by_the_hint(view, their_plan)
    for side, one, other in ((Side.MINE, my_plan, their_plan), (Side.THEIRS, their_plan, my_plan)):
        if (yield from _is_clearly_better(view, one, other)):
            reason = judge_for(view.game).lesson(view, one, other).difference
            return Parting(cursor, *steps, side, reason)
    return Parting(cursor, *steps, None)


def _where_they_part(mine: Session, theirs: Session) -> int | None:
    cursor, end = 0, min(mine.cursor, theirs.cursor)
    while cursor < end:
        if mine.line[cursor] == theirs.line[cursor]:
            cursor += 1
            continue
        soon = range(cursor + 2, min(cursor + _SOON, end) + 1)
        meeting = next((at for at in soon if _meet_again(mine, theirs, at)), None)
        if meeting is None:
            return cursor
        cursor = meeting
    return None


def _meet_again(mine: Session, theirs: Session, cursor: int) -> bool:
    """Played cards may lie in another order, so the test is that their win fits both games."""
    if mine.stages[cursor].seen != theirs.stages[cursor].seen:
        return False
    try:
        end = mine.game.replay(mine.stages[cursor].position, theirs.moves[cursor:])
    except IllegalMoveError:
        return False
    return mine.game.is_won(end)


def _plan_from(session: Session, cursor: int) -> Moves:
    last = min(cursor + _LONGEST_PLAN, session.cursor)
    shown = (at for at in range(cursor + 1, last) if session.stages[at].last_shown == at)
    return tuple(session.line[cursor : next(shown, last)])


def _is_clearly_better(view: View[Any], one: Moves, other: Moves) -> Job[bool]:
    chance = yield from plans.chance_after(view, one)
    cost = yield from plans.cost_of(view, one, other, chance)
    return cost.at_least > min(SMALL_COST / 2, chance / 10)
