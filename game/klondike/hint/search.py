"""The search for the best way to the next unseen card, with the known cards alone.

It is best-first: the network scores each table on the way, and each end. A *score* is the log-odds
of winning, and a *cost* is a score's negative plus a little for each step.
"""

from heapq import heappop, heappush
from math import exp
from typing import NamedTuple

from .cardsets import EVERY_CARD, KINGS, lowest, twins
from .features import planes
from .network import Network, evaluate
from .table import (
    UNLIMITED,
    Scene,
    Table,
    after_draw,
    after_step,
    choices,
    forced,
    shows_a_card,
    stock_is_free,
)

WON, LOST = 30.0, -30.0
SURE = 4.5
"""With an end as good as this, 99%, there is little left to find."""
DEPTH_COST = 0.03
"""Of two tables that score alike, the nearer is searched first."""
LOOK_COST = 0.1
"""A free look at the stock is put off for a move that is nearly as good."""

NO_NODE = -1


class Effort(NamedTuple):
    tables: int
    """How many to search, once there is an end to choose."""
    patience: int
    """How many to search for a first end."""
    step_cost: float
    """What a step must add to the score. Without it, the network's errors would buy idle moves."""
    rivals: int
    """How many of the best ends may get a second thought."""


class Node(NamedTuple):
    table: Table
    parent: int
    card: int
    """The step that led here; 0 for a draw."""
    length: int
    score: float
    passed_over: tuple[int, int]
    """The choices that are not tried from here, because they were there a step earlier."""


class Tree(NamedTuple):
    """A search, as far as it has gone."""

    nodes: list[Node]
    ends: list[tuple[float, int]]
    """Each end's cost and node; the best first, once the search is over."""
    frontier: list[tuple[float, int]]
    """A heap of the nodes still to try. Empty if the search is exhausted."""
    seen: set[Table]


def chance_of(score: float) -> float:
    return 1 / (1 + exp(-score))


def is_settled(scene: Scene, table: Table) -> bool:
    """With nothing face down or out of reach, the lowest card can always go home."""
    return not scene.unseen and (not table.pile or stock_is_free(scene, table))


def is_first_look(table: Table) -> bool:
    return table.undrawn > 0 and table.turnovers == UNLIMITED


def steps_to_try(scene: Scene, table: Table, homes: int, builds: int) -> list[tuple[int, bool]]:
    obvious = builds & scene.covering & ~KINGS & ~twins(table.bases)
    if is_first_look(table) and obvious:
        return steps_with(0, obvious, 0)
    # At a first look, a play from the waste would shift cards that have not been seen yet.
    allowed = ~table.pile if is_first_look(table) and scene.draw > 1 else EVERY_CARD
    return steps_with(homes & allowed, builds & allowed, table.undrawn)


def steps_with(homes: int, builds: int, undrawn: int) -> list[tuple[int, bool]]:
    steps = [(0, False)] * min(undrawn, 1)
    for cards, goes_home in ((homes, True), (builds, False)):
        rest = cards
        while rest:
            steps.append((lowest(rest), goes_home))
            rest &= rest - 1
    return steps


def endgame_cost(table: Table) -> float:
    """With every card known, all that counts is to empty the pile while passes last."""
    return 2.0 * table.pile.bit_count() - table.home.bit_count() - 4.0 * table.turnovers


def planted(scene: Scene, root: Table) -> Tree:
    """A search that has not begun."""
    start = [(0.0, 0)]
    none = start[:0]  # so that Numba knows its type
    if is_settled(scene, root):
        return Tree([Node(root, NO_NODE, 0, 0, WON, (0, 0))], [(-WON, 0)], none, {root})
    return Tree([Node(root, NO_NODE, 0, 0, 0.0, (0, 0))], none, start, {root})


def tables_worth(effort: Effort, score: float) -> int:
    """How large the search may grow, once it has an end with this score."""
    return effort.tables // 8 if score > SURE else effort.tables


def grow(
    network: Network, scene: Scene, tree: Tree, effort: Effort, lazily: bool, tables: int
) -> bool:
    """Adds about so many tables to the search, and says whether it is over.

    Lazily, a card that stays within reach is built on a column only to be used at once.
    """
    nodes, ends, frontier, seen = tree
    limit, pause = effort.patience, len(nodes) + tables
    for _, end in ends:
        limit = min(limit, tables_worth(effort, nodes[end].score))
    while frontier and len(nodes) < limit:
        if len(nodes) >= pause:
            return False
        cost, parent = heappop(frontier)
        table, _, _, length, _, (not_home, not_built) = nodes[parent]
        homes, builds = choices(scene, table)
        must = forced(scene, table, homes)
        if must:
            steps = [(must, True)]
        else:
            steps = steps_to_try(scene, table, homes & ~not_home, builds & ~not_built)
            length += 1
        can_wait = table.home | table.pile * stock_is_free(scene, table) if lazily else 0

        for card, goes_home in steps:
            child = after_step(scene, table, card, goes_home) if card else after_draw(scene, table)
            if child in seen:
                continue
            seen.add(child)
            node, score, passed_over = len(nodes), 0.0, (0, 0)
            if is_settled(scene, child):
                nodes.append(Node(child, parent, card, length, WON, passed_over))
                frontier.clear()
                ends.clear()
                ends.append((-WON, node))
                return True
            if shows_a_card(scene, child):
                score = evaluate(network, planes(scene, child))
                looking = LOOK_COST if not card and is_first_look(table) else 0.0
                ends.append((effort.step_cost * (length + (must != 0)) + looking - score, node))
                limit = min(limit, tables_worth(effort, score))
            elif must:
                heappush(frontier, (cost, node))
            elif not scene.unseen:
                heappush(frontier, (endgame_cost(child), node))
            elif card & can_wait and not goes_home:
                passed_over = homes, builds
                heappush(frontier, (cost, node))
            else:
                # Turning a card up before this step would do the same, and tell more.
                passed_over = homes & scene.covering, builds & scene.covering
                score = evaluate(network, planes(scene, child))
                heappush(frontier, (DEPTH_COST * length - score, node))
            nodes.append(Node(child, parent, card, length, score, passed_over))
    ends.sort()
    return True
