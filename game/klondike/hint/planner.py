"""Making a plan afresh: by the solver where every card can be seen, else by the search."""

from dataclasses import replace
from functools import lru_cache

from ...jobs import complete
from ...solving import Verdict, solve, tidied
from ..finish import played_out
from ..position import Position
from ..rules import Klondike
from .cardsets import card_of
from .plan import Aim, Plan
from .reading import read
from .route import Step, Steps, route, steps_of
from .search import NO_NODE, WON, Tree, best_end
from .tuning import effort_for, network_for

REMEMBERED_PLANS = 128
GLANCE = 250
"""Positions in which the solver decides most deals."""
OVERHEAD = 200
"""Tidying, second thoughts and routing, counted as so many positions."""


@lru_cache(REMEMBERED_PLANS)
def solved_plan(game: Klondike, position: Position, budget: int) -> Plan:
    """With every card known: a whole win, if the solver finds one within so many positions."""
    if played_out(game, position):
        return searched_plan(game, position)
    work = OVERHEAD
    for positions in (GLANCE, budget):
        verdict, line = complete(solve(game, position, positions))
        work += positions
        if verdict is not Verdict.UNKNOWN:
            break
    if verdict is Verdict.WINNABLE:
        line = complete(tidied(game, position, line))
        return Plan(game, position, steps_of(game, position, line), Aim.WIN, work)
    plan = searched_plan(game, position)
    return replace(plan, work=plan.work + work, is_lost=verdict is Verdict.UNWINNABLE)


@lru_cache(REMEMBERED_PLANS)
def searched_plan(game: Klondike, position: Position) -> Plan:
    scene, table = read(game, position)
    if not scene.unseen and (finish := played_out(game, position)):
        return Plan(game, position, steps_of(game, position, finish), Aim.WIN, OVERHEAD)

    tree, best = best_end(network_for(game), scene, table, effort_for(game))
    if best == NO_NODE:
        best, aim = _highest_foundations(tree), Aim.SALVAGE if tree.exhausted else Aim.GIVE_UP
    else:
        aim = Aim.WIN if tree.nodes[best].score == WON else Aim.SHOW
    steps = _steps_to(tree, best)
    if aim is Aim.WIN:
        settled = game.replay(position, (leg.move for leg in route(game, position, steps)))
        steps += steps_of(game, settled, played_out(game, settled))
    return Plan(game, position, steps, aim, OVERHEAD + len(tree.nodes))


def _steps_to(tree: Tree, index: int) -> Steps:
    steps = []
    while (node := tree.nodes[index]).parent != NO_NODE:
        card = card_of(node.card) if node.card else None
        steps.append(Step(card, bool(node.card & node.table.home)))
        index = node.parent
    return tuple(reversed(steps))


def _highest_foundations(tree: Tree) -> int:
    merits = [(node.table.home.bit_count(), -node.length) for node in tree.nodes]
    return merits.index(max(merits))
