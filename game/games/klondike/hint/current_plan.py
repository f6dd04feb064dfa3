"""Keeping to a plan from one hint to the next, with nothing to go on but the view.

Planning afresh after every move could take a card back and send it up again for ever. So the plan
is made at the view's anchor, and again only where the player left it.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import cast

from ....jobs import Job, list_in_slices
from ....view import View
from ..packed.board import open_steps
from ..packed.cardsets import BIT_AT, indices
from ..packed.steps import HOME, PlayedMove
from ..rules import Klondike, KlondikePosition
from .planner import FIRST_BUDGET, LATER_BUDGET, Aim, HintPlan, searched_plan, solved_plan
from .state import SeenState, after_step, pack, room_in, state_of

WORK_FROM_THE_ANCHOR, WORK_FROM_THE_LAST_TURN, WORK_FROM_THE_LAST_PROGRESS = 2000, 3500, 5000
"""Retracing the player's way from each point ends once the whole hint has cost so much."""

_SLICE = 100


def way_ahead(view: View[KlondikePosition]) -> Job[tuple[tuple[PlayedMove, ...], Aim]]:
    """What remains of the plan that applies now."""
    first, made = (yield from first_plan(view)), len(view.since)
    if first.moves[:made] == view.since and (made < len(first.moves) or first.aim is not Aim.SHOW):
        return first.played[made:], first.aim
    plan = yield from _after_straying(view, first)
    return plan.played, plan.aim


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
    positions = yield from list_in_slices(
        accumulate(view.since, game.play, initial=view.anchor), _SLICE
    )
    states = yield from list_in_slices((state_of(game, position) for position in positions), _SLICE)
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
    return _leading_back_to(plan, view.position)


def _leading_back_to(plan: HintPlan, position: KlondikePosition) -> HintPlan:
    """With no budget left for a new plan: the fewest steps back to this one, and the rest of it.

    Since it was made, cards have only gone home and come back, and each such step can be undone.
    They reach a few hundred states at most. The way gets shorter with each step, so it cannot loop.
    """
    given, start = pack(plan.game, position)
    ways, waiting = {start: b""}, deque([start])
    while (state := waiting.popleft()) not in plan.stations:
        homes, builds = open_steps(state.face_up, state.bases, state.home, room_in(given, state), 0)
        for cards, goes_home in ((homes & ~state.bases, True), (builds & state.home, False)):
            for index in indices(cards):
                after = after_step(given, state, BIT_AT[index], goes_home)
                if after not in ways:
                    ways[after] = ways[state] + bytes([index + HOME * goes_home])
                    waiting.append(after)
    return replace(plan, start=position, steps=ways[state] + plan.steps[plan.stations[state] :])


def _last_progress(states: Sequence[SeenState]) -> Job[int]:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = (state._replace(face_up=0, home=0) for state in states)
    record = accumulate((state.home.bit_count() for state in states), max)
    stages = yield from list_in_slices(zip(for_good, record, strict=True), _SLICE)
    return stages.index(stages[-1])
