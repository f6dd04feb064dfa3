"""Runs the search as a job, and takes second thoughts before it chooses an end."""

from contextlib import suppress
from math import log

from ....jobs import Job
from ....learning.network import chance_of
from ....solving import Budget, BudgetSpentError
from ..packed.cardsets import lowest
from .features import planes
from .network import KlondikeNetwork, evaluate
from .route import route_to
from .search import NO_NODE, Effort, Tree, grow, planted
from .state import Given, SeenState, turned_up

STATES_PER_SLICE = 12
"""Few, because the first states of a game also make the network's rows."""

REPLY_STATES = 20
"""How far a second thought searches, for each card that could turn up."""
RIVAL_MARGIN = 0.3
"""An end that costs this much more than the best gets no second thought ..."""
IN_THE_BALANCE = 3.0
"""... nor does any, when the score is this far from even."""
TRUST = 0.8
"""The weight of a second thought, against that of the first."""

DRAW_COST = 0.0003
"""The chance to win that saving one draw is worth."""
DEAREST_DRAW = 0.05
MOST_ROUTES = 5


def explore(
    network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort, lazily: bool
) -> Job[Tree]:
    tree, is_over = planted(given, root), False
    while not is_over:
        yield None
        is_over = grow(network, given, tree, effort, lazily, STATES_PER_SLICE)
    return tree


def ends_from(network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort) -> Job[Tree]:
    """If this finds no end and is exhausted, there is none."""
    return (yield from _searches(network, given, root, effort))[-1]


def _searches(
    network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort
) -> Job[list[Tree]]:
    """A lazy search and, if that finds no end, a full one."""
    lazy = yield from explore(network, given, root, effort, True)
    if lazy.ends:
        return [lazy]
    return [lazy, (yield from explore(network, given, root, effort, False))]


def second_thought(
    network: KlondikeNetwork,
    given: Given,
    end: SeenState,
    score: float,
    step_cost: float,
    budget: Budget,
) -> Job[float]:
    """A better score for an end, from a short search with each card that it may turn up."""
    effort = Effort(REPLY_STATES, 3 * REPLY_STATES, step_cost, 0)
    total, unseen = 0.0, given.unseen
    while unseen:
        unseen ^= (card := lowest(unseen))
        next_given, state = turned_up(given, end, card)
        tree = yield from explore(network, next_given, state, effort, True)
        budget.spend(len(tree.nodes))
        if tree.ends:
            total += chance_of(tree.nodes[tree.ends[0][1]].score)
        elif tree.frontier:
            total += chance_of(evaluate(network, planes(next_given, state)))
    chance = min(max(total / given.unseen.bit_count(), 1e-4), 1 - 1e-4)
    return score + TRUST * (log(chance / (1 - chance)) - score)


def _with_draws(given: Given, tree: Tree) -> Job[list[tuple[float, int]]]:
    """The best ends, ranked again with the cost of their draws through a free stock."""
    chance = chance_of(tree.nodes[tree.ends[0][1]].score)
    price = DRAW_COST / max(chance * (1 - chance), DRAW_COST / DEAREST_DRAW)  # in log-odds
    ends = []
    for cost, node in tree.ends[:MOST_ROUTES]:
        route = yield from route_to(given, tree, node)
        ends.append((cost + price * route.draws, node))
    return sorted(ends)


def best_end(
    network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort, budget: Budget
) -> Job[tuple[Tree, int]]:
    """The search, and the node of the end to make for: NO_NODE if it found none."""
    for_each_search = int(budget.positions) // 2
    effort = effort._replace(patience=min(effort.patience, for_each_search))
    trees = yield from _searches(network, given, root, effort)
    budget.spent += sum(len(tree.nodes) for tree in trees)
    tree = trees[-1]
    if not tree.ends:
        return tree, NO_NODE
    ends = (yield from _with_draws(given, tree)) if len(tree.ends) > 1 else tree.ends
    least, best = ends[0]
    rivals = [end for end in ends[: effort.rivals] if end[0] < least + RIVAL_MARGIN]
    if len(rivals) < 2 or root.undrawn or abs(tree.nodes[best].score) > IN_THE_BALANCE:
        return tree, best
    revised = []
    with suppress(BudgetSpentError):
        for cost, node in rivals:
            end = tree.nodes[node]
            score = yield from second_thought(
                network, given, end.state, end.score, effort.step_cost, budget
            )
            revised.append((cost - (score - end.score), node))
    return tree, min(revised, default=ends[0])[1]
