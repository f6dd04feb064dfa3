"""Making a plan afresh: by the solver in an open deal, else by the search."""

from functools import lru_cache

from ..position import Position
from ..rules import Klondike
from .cardsets import card_of
from .plan import Aim, Plan
from .reading import read
from .route import Step, Steps, route, steps_of
from .search import NO_NODE, WON, Tree, best_end
from .tuning import effort_for, network_for

REMEMBERED_PLANS = 128


@lru_cache(REMEMBERED_PLANS)
def plan_at(game: Klondike, position: Position) -> Plan:
    scene, table = read(game, position)
    if not scene.unseen and (finish := game.finish(position)):
        return Plan(game, position, steps_of(game, position, finish), Aim.WIN)

    tree, best = best_end(network_for(game), scene, table, effort_for(game))
    if best == NO_NODE:
        aim = Aim.SALVAGE if tree.exhausted else Aim.GIVE_UP
        return Plan(game, position, steps_to(tree, _highest_foundations(tree)), aim)
    steps = steps_to(tree, best)
    if tree.nodes[best].score < WON:
        return Plan(game, position, steps, Aim.SHOW)
    settled = game.replay(position, (leg.move for leg in route(game, position, steps)))
    return Plan(game, position, steps + steps_of(game, settled, game.finish(settled)), Aim.WIN)


def steps_to(tree: Tree, index: int) -> Steps:
    steps = []
    while (node := tree.nodes[index]).parent != NO_NODE:
        card = card_of(node.card) if node.card else None
        steps.append(Step(card, bool(node.card & node.table.home)))
        index = node.parent
    return tuple(reversed(steps))


def _highest_foundations(tree: Tree) -> int:
    merits = [(node.table.home.bit_count(), -node.length) for node in tree.nodes]
    return merits.index(max(merits))
