"""The search for the best way to the next unseen card, with the known cards alone."""

from heapq import heappop, heappush
from math import exp, log
from typing import NamedTuple

from .cardsets import lowest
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
    turned_up,
)

WON, LOST = 30.0, -30.0
"""Scores are log-odds of winning. These two stand for certainty."""

NO_NODE = -1


class Effort(NamedTuple):
    tables: int
    patience: int
    step_cost: float
    look_cost: float
    rivals: int
    margin: float
    samples: int
    reply: int
    trust: float
    depth_cost: float
    ban: bool


class Node(NamedTuple):
    table: Table
    parent: int
    card: int
    """The step that led here; 0 for a draw."""
    length: int
    score: float
    not_home: int
    not_built: int
    """Steps that are not tried from here: they are as good or better made earlier."""


class Tree(NamedTuple):
    nodes: list[Node]
    ends: list[tuple[float, int]]
    """What each end costs, with its node: the best is the least."""
    exhausted: bool


def chance_of(score: float) -> float:
    return 1 / (1 + exp(-score))


def is_settled(scene: Scene, table: Table) -> bool:
    """With nothing face down or out of reach, the lowest card can always go home."""
    return not scene.unseen and (not table.pile or stock_is_free(scene, table))


def explore(
    network: Network,
    scene: Scene,
    root: Table,
    effort: Effort,
    tables: int,
    patience: int,
    thorough: bool,
) -> Tree:
    nodes = [Node(root, NO_NODE, 0, 0, WON if is_settled(scene, root) else 0.0, 0, 0)]
    ends = [(-WON, 0)]
    if is_settled(scene, root):
        return Tree(nodes, ends, True)
    ends.pop()
    frontier = [(0.0, 0)]
    seen = {root}
    looking = root.undrawn > 0 and root.turnovers == UNLIMITED
    free = stock_is_free(scene, root)
    while frontier and len(nodes) < (tables if ends else patience):
        cost, index = heappop(frontier)
        table, _, _, length, _, not_home, not_built = nodes[index]
        can_home, can_build = choices(scene, table)
        must = forced(scene, table, can_home)
        homes, builds = can_home & ~not_home, can_build & ~not_built
        if must:
            homes, builds = must, 0
        elif table.undrawn:
            end = after_draw(scene, table)
            score = evaluate(network, planes(scene, end))
            ends.append(
                (effort.step_cost * length + effort.look_cost * looking - score, len(nodes))
            )
            nodes.append(Node(end, index, 0, length, score, 0, 0))
            if looking and not free:
                homes, builds = homes & ~table.pile, builds & ~table.pile
        while homes or builds:
            goes_home = homes != 0
            card = lowest(homes or builds)
            if goes_home:
                homes ^= card
            else:
                builds ^= card
            child = after_step(scene, table, card, goes_home)
            if child in seen:
                continue
            seen.add(child)
            node = len(nodes)
            if is_settled(scene, child):
                nodes.append(Node(child, index, card, length + 1, WON, 0, 0))
                return Tree(nodes, [(-WON, node)], True)
            if shows_a_card(scene, child):
                score = evaluate(network, planes(scene, child))
                nodes.append(Node(child, index, card, length + 1, score, 0, 0))
                ends.append((effort.step_cost * length - score, node))
            elif must:
                nodes.append(Node(child, index, card, length, 0.0, 0, 0))
                heappush(frontier, (cost, node))
            elif not scene.unseen:
                nodes.append(Node(child, index, card, length + 1, 0.0, 0, 0))
                heappush(
                    frontier,
                    (
                        2.0 * child.pile.bit_count()
                        - child.home.bit_count()
                        - 4.0 * child.turnovers,
                        node,
                    ),
                )
            elif (
                not thorough
                and not goes_home
                and (card & table.home or (free and card & table.pile))
            ):
                nodes.append(Node(child, index, card, length + 1, 0.0, can_home, can_build))
                heappush(frontier, (cost, node))
            else:
                score = evaluate(network, planes(scene, child))
                ban = scene.covering if effort.ban else 0
                nodes.append(
                    Node(child, index, card, length + 1, score, can_home & ban, can_build & ban)
                )
                heappush(frontier, (effort.depth_cost * (length + 1) - score, node))
    ends.sort()
    return Tree(nodes, ends, not frontier)


def look_further(network: Network, scene: Scene, end: Table, effort: Effort) -> float:
    """The score of an end, from what could be done with each card that it may turn up."""
    total, count = 0.0, 0
    unseen = scene.unseen
    size = unseen.bit_count()
    for place in range(size):
        card = lowest(unseen)
        unseen ^= card
        if (place * effort.samples + size // 2) % size >= effort.samples:
            continue
        next_scene, table = turned_up(scene, end, card)
        tree = explore(network, next_scene, table, effort, effort.reply, 3 * effort.reply, False)
        count += 1
        if tree.ends:
            total += chance_of(tree.nodes[tree.ends[0][1]].score)
        elif not tree.exhausted:
            total += chance_of(evaluate(network, planes(next_scene, table)))
    chance = min(max(total / count, 1e-4), 1 - 1e-4)
    return log(chance / (1 - chance))


def best_end(network: Network, scene: Scene, root: Table, effort: Effort) -> tuple[Tree, int]:
    tree = explore(network, scene, root, effort, effort.tables, effort.patience, False)
    if not tree.ends:
        tree = explore(network, scene, root, effort, effort.tables, effort.patience, True)
    if not tree.ends:
        return tree, NO_NODE
    least, best = tree.ends[0]
    rivals = [
        (cost, node) for cost, node in tree.ends[: effort.rivals] if cost < least + effort.margin
    ]
    if len(rivals) > 1 and not root.undrawn:
        least = -LOST
        for cost, node in rivals:
            end = tree.nodes[node]
            revised = cost - effort.trust * (
                look_further(network, scene, end.table, effort) - end.score
            )
            if revised < least:
                least, best = revised, node
    return tree, best
