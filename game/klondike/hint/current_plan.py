"""Keeping to a plan from one hint to the next, with nothing to go on but the view.

Planning afresh after every move could take a card back and send it up again for ever. So the plan
is made at the view's anchor, and again only where the player left it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import cast

from ...jobs import Job, listed
from ...view import View
from ..packed.cardsets import index_of
from ..packed.steps import HOME, Leg
from ..position import KlondikePosition
from ..rules import Klondike
from .packing import state_of
from .plan import Aim, HintPlan
from .planner import FIRST_BUDGET, LATER_BUDGET, searched_plan, solved_plan
from .state import SeenState

WORK_FROM_THE_ANCHOR, WORK_FROM_THE_LAST_TURN, WORK_FROM_THE_LAST_PROGRESS = 2000, 3500, 5000
"""Retracing the player's way from each point ends once the whole hint has cost so much."""

_SLICE = 100


def way_ahead(view: View[KlondikePosition]) -> Job[tuple[tuple[Leg, ...], Aim]]:
    """What remains of the plan that applies now."""
    first, made = (yield from first_plan(view)), len(view.since)
    if first.moves[:made] == view.since and (made < len(first.moves) or first.aim is not Aim.SHOW):
        return first.legs[made:], first.aim
    plan = yield from _after_straying(view, first)
    return plan.legs, plan.aim


def first_plan(view: View[KlondikePosition]) -> Job[HintPlan]:
    game = cast("Klondike", view.game)
    if view.unseen:
        return searched_plan(game, view.anchor, FIRST_BUDGET.positions)
    return solved_plan(game, view.anchor, FIRST_BUDGET)


def _after_straying(view: View[KlondikePosition], first: HintPlan) -> Job[HintPlan]:
    """The rest of the earliest plan that passes through the present state, of a row of plans.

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
            return (yield from searched_plan(game, positions[index], LATER_BUDGET.positions))
        return (yield from solved_plan(game, positions[index], LATER_BUDGET))

    # Cards only ever turn up, so the count falls. Only in an open deal does it fall at all.
    last_turn = bisect_left(positions, -view.position.face_down, key=lambda at: -at.face_down)
    last_progress = yield from _last_progress(states)
    allowances = {0: WORK_FROM_THE_ANCHOR}  # Rows with the same start are one.
    allowances[last_turn] = WORK_FROM_THE_LAST_TURN
    allowances[last_progress] = WORK_FROM_THE_LAST_PROGRESS
    work = 0
    for start, allowance in allowances.items():
        index = start
        while True:
            plan = yield from plan_at(index)
            if states[-1] in plan.stations:
                return plan.resumed(view.position)
            work += plan.work
            if work >= allowance:
                break
            index = 1 + max(last_visit.get(state, -1) for state in plan.stations)
    return _leading_back_to(plan, states[index:], view.position)


def _leading_back_to(
    plan: HintPlan, states: Sequence[SeenState], position: KlondikePosition
) -> HintPlan:
    """With no budget left for a new plan: the steps back to this one, and the rest of it.

    The states since it was made hold no progress, so cards have only gone home and come back.
    Each step leads to a state that was first met earlier, and so never round in a ring.
    """
    came_from: dict[SeenState, SeenState] = {}
    for earlier, later in pairwise(states):
        came_from.setdefault(later, earlier)
    state, steps = states[-1], bytearray()
    while state not in plan.stations:
        card = state.home ^ came_from[state].home
        state = came_from[state]
        steps.append(index_of(card) + HOME * bool(card & state.home))
    return replace(plan, start=position, steps=bytes(steps) + plan.steps[plan.stations[state] :])


def _last_progress(states: Sequence[SeenState]) -> Job[int]:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = (state._replace(face_up=0, home=0) for state in states)
    record = accumulate((state.home.bit_count() for state in states), max)
    stages = yield from listed(zip(for_good, record, strict=True), _SLICE)
    return stages.index(stages[-1])
