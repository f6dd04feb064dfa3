"""Making a plan, and keeping to it from one hint to the next with nothing to go on but the view.

The solver makes the plan where every card can be seen, and else the search does. Planning afresh
after every move could take a card back and send it up again for ever. So the plan is made at the
view's anchor, and again only where the player left it.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, cast

from ....jobs import Job, list_in_slices, remembered
from ....moves import DRAW, FOUNDATION, Move, Moves
from ....plans import up_to_new_card
from ....solving import Budget, BudgetSpentError, Verdict, solve, tidy_line
from ....view import View
from ..packed.cardsets import BIT_AT, indices
from ..packed.room import open_steps
from ..packed.steps import HOME, PlayedMove, moves_of, play_steps, steps_of
from ..rules import Klondike, KlondikePosition
from ..solver import dead_end
from .choice import (
    best_end,
    effort_for,
    ends_from,
    network_for,
    planning_effort_for,
    route_to,
    steps_to,
    waste_bared,
)
from .search import NO_NODE, WON, Tree
from .state import SeenState, after_step, pack, room_in, state_of


class Aim(Enum):
    SHOW = auto()
    """To turn up a card, or to draw an unseen one."""
    WIN = auto()
    SALVAGE = auto()
    """No card can be shown any more. To raise the foundations as far as they will go."""
    GIVE_UP = auto()
    """The same, but on a search that ran out before it could prove so."""


@dataclass(frozen=True)
class HintPlan:
    """Some steps, the moves that make them, and what they are for."""

    game: Klondike
    start: KlondikePosition
    steps: bytes
    aim: Aim
    work: int
    """About how many positions it took to find: a measure of time that is the same everywhere."""
    is_lost: bool = False
    """Whether the solver has proven that the game cannot be won."""

    @cached_property
    def played(self) -> tuple[PlayedMove, ...]:
        return tuple(play_steps(self.game, self.start, self.steps))

    @cached_property
    def moves(self) -> Moves:
        return tuple(played.move for played in self.played)

    @cached_property
    def stations(self) -> dict[SeenState, int]:
        """The states at which this plan applies, each with the number of steps already made."""
        stations = {state_of(self.game, played.before): played.step for played in self.played}
        if self.aim is not Aim.SHOW:
            last = self.played[-1].after if self.played else self.start
            stations[state_of(self.game, last)] = len(self.steps)
        return stations

    def resumed(self, position: KlondikePosition) -> "HintPlan":
        """The rest of the plan, from a position at one of its stations."""
        made = self.stations[state_of(self.game, position)]
        return replace(self, start=position, steps=self.steps[made:])


# Making a plan.


def played_out(game: Klondike, position: KlondikePosition) -> Moves:
    """With no card face down: send up what can go, else draw. No moves, unless that wins."""
    if position.face_down:
        return ()
    line: list[Move] = []
    idle_turnovers = 0
    while not game.is_won(position):
        if move := _send_up(position):
            idle_turnovers = 0
        else:
            move = DRAW
            idle_turnovers += not position.stock
            if idle_turnovers > 1 or not position.can_draw:
                return ()
        line.append(move)
        position = game.play(position, move)
    return tuple(line)


def _send_up(position: KlondikePosition) -> Move | None:
    tops = [*position.waste[-1:], *(up[-1] for _, up in position.columns if up)]
    ready = [card for card in tops if position.can_go_up(card)]
    return Move(min(ready), FOUNDATION) if ready else None


REMEMBERED_PLANS = 128
MOST_WAYS = 12
GLANCE = 250
"""Positions in which the solver decides most deals."""
OVERHEAD, TIDYING = 200, 700
"""Finding a plan's moves, and tidying the solver's win first, counted as so many positions."""
DEAD_END_BUDGET = 400
"""Positions for the check of a plan in an open deal, on top of its own."""


class PlanBudget(NamedTuple):
    positions: int
    for_solver: int
    """Of those. If the solver finds no win, the search gets the rest."""


FIRST_BUDGET, LATER_BUDGET = PlanBudget(4200, for_solver=3000), PlanBudget(2200, for_solver=1200)
"""For the plan that is made where a card last showed, and for any other."""


@remembered(REMEMBERED_PLANS)
def solved_plan(game: Klondike, position: KlondikePosition, budget: PlanBudget) -> Job[HintPlan]:
    """With every card known: a whole win, if the solver finds one within so many positions."""
    if played_out(game, position):
        return (yield from searched_plan(game, position, budget.positions))
    work = 0
    for positions in (GLANCE, budget.for_solver):
        verdict, line = yield from solve(game, position, positions)
        work += positions
        if verdict is not Verdict.UNKNOWN:
            break
    if verdict is Verdict.WINNABLE:
        line = yield from tidy_line(game, position, line)
        return HintPlan(game, position, steps_of(game, position, line), Aim.WIN, work + TIDYING)
    plan = yield from searched_plan(game, position, budget.positions - work)
    return replace(plan, work=plan.work + work, is_lost=verdict is Verdict.UNWINNABLE)


@remembered(REMEMBERED_PLANS)
def searched_plan(game: Klondike, position: KlondikePosition, positions: int) -> Job[HintPlan]:
    given, state = pack(game, position)
    if not given.unseen and (finish := played_out(game, position)):
        return HintPlan(game, position, steps_of(game, position, finish), Aim.WIN, OVERHEAD)

    effort, budget = planning_effort_for(game), Budget(positions - OVERHEAD)
    tree, best = yield from best_end(network_for(game), given, state, effort, budget)
    if best == NO_NODE and (bared := waste_bared(position, tree)):
        best, aim = bared, Aim.SHOW
    elif best == NO_NODE:
        best, aim = _highest_foundations(tree), Aim.GIVE_UP if tree.frontier else Aim.SALVAGE
    else:
        aim = Aim.WIN if tree.nodes[best].score == WON else Aim.SHOW
    steps, _ = yield from route_to(given, tree, best)
    if aim is Aim.WIN:
        settled = game.replay(position, moves_of(game, position, steps))
        steps += steps_of(game, settled, played_out(game, settled))
    plan = HintPlan(game, position, steps, aim, OVERHEAD + int(budget.spent))
    if game.is_open and aim is Aim.SHOW:
        return (yield from _short_of_dead_ends(plan, tree))
    return plan


def ways_to_a_card(game: Klondike, position: KlondikePosition) -> Job[list[Moves]]:
    """The best few plans that the search finds, the best first."""
    given, state = pack(game, position)
    tree = yield from ends_from(network_for(game), given, state, effort_for(game))
    ways = []
    for _, end in tree.ends[:MOST_WAYS]:
        route = yield from route_to(given, tree, end)
        ways.append(up_to_new_card(game, position, moves_of(game, position, route.steps)))
    return ways


def _short_of_dead_ends(plan: HintPlan, tree: Tree) -> Job[HintPlan]:
    """In an open deal a card turned up is no news, so the page may call the game lost on the way.

    Any other plan ends on an unseen card or on higher foundations, which disproves a dead end.
    """
    budget, aim = Budget(DEAD_END_BUDGET), Aim.SHOW
    try:
        for made, played in enumerate(plan.played):
            if (yield from dead_end(View(plan.game, played.before, (), played.before, ()), budget)):
                aim = Aim.GIVE_UP if made else Aim.SALVAGE
                break
    except BudgetSpentError:
        aim = Aim.GIVE_UP
    steps = plan.steps if aim is Aim.SHOW else steps_to(tree, _highest_foundations(tree))
    return replace(plan, steps=steps, aim=aim, work=plan.work + int(budget.spent))


def _highest_foundations(tree: Tree) -> int:
    merits = [(node.state.home.bit_count(), -node.length) for node in tree.nodes]
    return merits.index(max(merits))


# Keeping to a plan.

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
                    ways[after] = ways[state] + bytes([HOME + index if goes_home else index])
                    waiting.append(after)
    return replace(plan, start=position, steps=ways[state] + plan.steps[plan.stations[state] :])


def _last_progress(states: Sequence[SeenState]) -> Job[int]:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = (state._replace(face_up=0, home=0) for state in states)
    record = accumulate((state.home.bit_count() for state in states), max)
    stages = yield from list_in_slices(zip(for_good, record, strict=True), _SLICE)
    return stages.index(stages[-1])
