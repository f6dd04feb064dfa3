"""Keeping to a plan from one hint to the next, with nothing to go on but the view.

Planning afresh after every move could take a card back and send it up again for ever. So the plan
is made at the view's anchor, and again only where the player left it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from math import inf
from typing import cast

from ...view import View
from ..position import Position
from ..rules import Klondike
from .plan import Aim, Plan
from .planner import searched_plan, solved_plan
from .reading import table_of
from .route import Leg
from .table import Table

WORK_FROM_THE_ANCHOR, WORK_FROM_THE_LAST_TURN = 3000, 1000
"""What retracing the player's way may cost, before it is taken up at a later point."""

FIRST_BUDGET, LATER_BUDGET = 3000, 1200
"""Positions for the solver, at the anchor and anywhere else."""


def way_ahead(view: View[Position]) -> tuple[tuple[Leg, ...], Aim]:
    """What remains of the plan that applies now."""
    first, made = first_plan(view), len(view.since)
    if first.moves[:made] == view.since and (made < len(first.moves) or first.aim is not Aim.SHOW):
        return first.legs[made:], first.aim
    plan = _after_straying(view, first).resumed(view.position)
    return plan.legs, plan.aim


def first_plan(view: View[Position]) -> Plan:
    game = cast("Klondike", view.game)
    if view.unseen:
        return searched_plan(game, view.anchor)
    return solved_plan(game, view.anchor, FIRST_BUDGET)


def _after_straying(view: View[Position], first: Plan) -> Plan:
    """The earliest plan that passes through the present table, of a row of plans.

    Each starts where the line left the one before for the last time. So a move by a plan leads
    on along it, or onto an earlier one, or to progress: never round in a ring.
    """
    game = first.game
    positions = list(accumulate(view.since, game.play, initial=view.anchor))
    tables = [table_of(game, position) for position in positions]

    def plan_at(index: int) -> Plan:
        if index == 0:
            return first
        if view.unseen or first.is_lost:
            return searched_plan(game, positions[index])
        return solved_plan(game, positions[index], LATER_BUDGET)

    def plans_from(index: int, work: float) -> Iterator[Plan]:
        while work > 0:
            yield (plan := plan_at(index))
            work -= plan.work
            index = 1 + max(at for at, table in enumerate(tables) if table in plan.stations)

    face_down = [position.face_down for position in positions]
    row = chain(
        plans_from(0, WORK_FROM_THE_ANCHOR),
        plans_from(face_down.index(face_down[-1]), WORK_FROM_THE_LAST_TURN),  # for open deals
        plans_from(_last_progress(tables), inf),
    )
    return next(plan for plan in row if tables[-1] in plan.stations)


def _last_progress(tables: Sequence[Table]) -> int:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = [table._replace(up=0, home=0) for table in tables]
    record = accumulate((table.home.bit_count() for table in tables), max)
    stages = list(zip(for_good, record, strict=True))
    return stages.index(stages[-1])
