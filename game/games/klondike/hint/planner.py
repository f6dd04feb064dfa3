"""Making a plan afresh: by the solver where every card can be seen, else by the search."""

from dataclasses import replace
from typing import NamedTuple

from ....jobs import Job, remembered
from ....moves import Moves
from ....solving import Budget, BudgetSpentError, Verdict, solve, tidied
from ....view import View
from ..finish import played_out
from ..packed.steps import moves_of, steps_of
from ..rules import Klondike, KlondikePosition
from ..solver import dead_end
from .packing import pack
from .plan import Aim, HintPlan
from .plan_choice import best_end, ends_from
from .route import route_to, steps_to
from .search import NO_NODE, WON, Tree
from .tuning import effort_for, network_for, planning_effort_for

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
        line = yield from tidied(game, position, line)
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
        for made, leg in enumerate(plan.legs):
            if (yield from dead_end(View(plan.game, leg.before, (), leg.before, ()), budget)):
                aim = Aim.GIVE_UP if made else Aim.SALVAGE
                break
    except BudgetSpentError:
        aim = Aim.GIVE_UP
    steps = plan.steps if aim is Aim.SHOW else steps_to(tree, _highest_foundations(tree))
    return replace(plan, steps=steps, aim=aim, work=plan.work + int(budget.spent))


def _highest_foundations(tree: Tree) -> int:
    merits = [(node.state.home.bit_count(), -node.length) for node in tree.nodes]
    return merits.index(max(merits))
