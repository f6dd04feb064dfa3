"""Keeping to a plan from one hint to the next, with nothing to go on but the view.

Planning afresh after every move could take a card back and send it up again for ever. So the plan
is made at the view's anchor, and again only where the player left it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import inf
from typing import cast

from ...jobs import Job, listed
from ...view import View
from ..packed.steps import Leg
from ..position import KlondikePosition
from ..rules import Klondike
from .packing import state_of
from .plan import Aim, HintPlan
from .planner import searched_plan, solved_plan
from .state import SeenState

WORK_FROM_THE_ANCHOR, WORK_FROM_THE_LAST_TURN = 3000, 1000
"""What retracing the player's way may cost, before it is taken up at a later point."""

FIRST_BUDGET, LATER_BUDGET = 3000, 1200
"""Positions for the solver, at the anchor and anywhere else."""

_SLICE = 100


def way_ahead(view: View[KlondikePosition]) -> Job[tuple[tuple[Leg, ...], Aim]]:
    """What remains of the plan that applies now."""
    first, made = (yield from first_plan(view)), len(view.since)
    if first.moves[:made] == view.since and (made < len(first.moves) or first.aim is not Aim.SHOW):
        return first.legs[made:], first.aim
    plan = (yield from _after_straying(view, first)).resumed(view.position)
    return plan.legs, plan.aim


def first_plan(view: View[KlondikePosition]) -> Job[HintPlan]:
    game = cast("Klondike", view.game)
    if view.unseen:
        return searched_plan(game, view.anchor)
    return solved_plan(game, view.anchor, FIRST_BUDGET)


def _after_straying(view: View[KlondikePosition], first: HintPlan) -> Job[HintPlan]:
    """The earliest plan that passes through the present state, of a row of plans.

    Each starts where the line left the one before for the last time. So a move by a plan leads
    on along it, or onto an earlier one, or to progress: never round in a ring.
    """
    game = first.game
    positions = yield from listed(accumulate(view.since, game.play, initial=view.anchor), _SLICE)
    states = yield from listed((state_of(game, position) for position in positions), _SLICE)
    last_visit = {state: at for at, state in enumerate(states)}

    def plan_at(index: int) -> Job[HintPlan]:
        yield None
        if index == 0:
            return first
        if view.unseen or first.is_lost:
            return (yield from searched_plan(game, positions[index]))
        return (yield from solved_plan(game, positions[index], LATER_BUDGET))

    # Cards only ever turn up, so the count falls. Only in an open deal does it fall at all.
    last_turn = bisect_left(positions, -view.position.face_down, key=lambda at: -at.face_down)
    rows = (
        (0, WORK_FROM_THE_ANCHOR),
        (last_turn, WORK_FROM_THE_LAST_TURN),
        ((yield from _last_progress(states)), inf),
    )
    for start, allowance in rows:
        index, work = start, 0
        while work < allowance:
            plan = yield from plan_at(index)
            if states[-1] in plan.stations:
                return plan
            work += plan.work
            index = 1 + max(last_visit.get(state, -1) for state in plan.stations)
    raise AssertionError("A row without a limit reaches the last position.")


def _last_progress(states: Sequence[SeenState]) -> Job[int]:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = (state._replace(face_up=0, home=0) for state in states)
    record = accumulate((state.home.bit_count() for state in states), max)
    stages = yield from listed(zip(for_good, record, strict=True), _SLICE)
    return stages.index(stages[-1])
