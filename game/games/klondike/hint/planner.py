"""A plan, and making one afresh: by the solver where every card can be seen, else by the search."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ....jobs import Job, remembered
from ....moves import DRAW, Move, Moves
from ....solving import Budget, BudgetSpentError, Verdict, solve, tidy_line
from ....view import View
from ..packed.steps import PlayedMove, moves_of, play_steps, steps_of
from ..rules import FOUNDATION, Klondike, KlondikePosition
from ..solver import dead_end
from .choice import (
    best_end,
    effort_for,
    ends_from,
    network_for,
    planning_effort_for,
    route_to,
    steps_to,
)
from .search import NO_NODE, WON, Tree
from .state import SeenState, pack, state_of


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
    if best == NO_NODE:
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
        ways.append(moves_of(game, position, route.steps))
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
