"""The ways to the next unseen card, best first. The trainer compiles this module.

An *end* turns up a card, draws, or wins. Scoring a table takes far longer than making one, so a
step waits with its parent's score, plus what a rule of thumb makes of it, until its turn comes.

One queue would never fill an empty column, which a draw needs and which is how deep cards are dug
out. So several take turns: two for each count of empty columns, and one for steps that show a card.
"""

from heapq import heappop, heappush
from math import exp
from typing import Any, NamedTuple

from ..steps import table_after
from .network import cards_in, effect_of, gaps_in, key_of, score_of, steps_from

WON = 1000.0
NO_NODE = -1
DRAWS, WINS = 10, 11
"""The kinds of end, after one for each column in which a card can be turned."""

_MOST_GAPS = 3
_SHOWING = 2 * (_MOST_GAPS + 1)
"""The last queue."""


class Effort(NamedTuple):
    patience: int
    """How many scores it goes on for without finding a better end, in an even game."""
    most: int
    """The most scores, once it has an end."""
    limit: int
    """The most, even without one."""
    move_cost: float = 0.003
    """In log-odds, in an even game."""
    slack: float = 0.0
    """A step is dropped if both its piles have been made before, at a cost so much lower."""
    eagerness: float = 0.05
    """What a table's best step is expected to gain."""


class Node(NamedTuple):
    table: Any
    parent: int
    moves: int
    score: float
    step: Any
    """From its parent."""


class End(NamedTuple):
    worth: float
    """Its score, less the cost of its moves."""
    score: float
    node: int
    kind: int


class Tree(NamedTuple):
    nodes: list[Node]
    ends: list[End]
    queues: list[list[tuple[float, int, int]]]
    """Heaps of a cost, a node, and the number of a step from it: -1 to list its steps."""
    steps: list[Any]
    seen: set[Any]
    records: dict[tuple[Any, int], float]
    """The least cost at which each pile has been made, for each queue."""
    counts: list[int]
    """The scores so far, how many there were at the best end, that end, and the next queue."""


def new_tree(sight: Any, table: Any, no_step: Any) -> Tree:
    nodes = [Node(table, NO_NODE, 0, score_of(sight, table, 0), no_step)]
    queues = [[(0.0, 0, -1)] for _ in range(_SHOWING + 1)]
    for queue in queues[1:]:
        queue.pop()
    ends = [End(0.0, 0.0, 0, 0) for _ in range(0)]
    seen, records = {key_of(sight, table)}, {(no_step[2], 0): WON}
    return Tree(nodes, ends, queues, [no_step], seen, records, [0, 0, NO_NODE, 0])


def stake_at(score: float) -> float:
    """How much a choice matters: 1 in an even game, and less in one that is as good as decided."""
    return min(max(8 / (2 + exp(score) + exp(-score)), 0.15), 1.0)


def _queue_steps(
    sight: Any, tree: Tree, at: int, gaps: int, move_cost: float, slack: float
) -> None:
    """Harmless moves combine in countless ways. So a step must make some pile at a record cost."""
    nodes, _, queues, steps, _, records, _ = tree
    table, _, moves, score, _ = nodes[at]
    for step in steps_from(sight, table, gaps):
        gain, more_gaps, turned = effect_of(sight, table, step)
        index = _SHOWING if turned >= 0 else 2 * min(gaps + more_gaps, _MOST_GAPS) + (more_gaps < 0)
        cost, is_new = move_cost * (moves + step[6]) - score - gain, False
        for pile in (step[2], step[3]):
            record = records.get((pile, index), WON)
            is_new = is_new or cost < record + slack
            if cost < record:
                records[pile, index] = cost
        if is_new:
            heappush(queues[index], (cost, at, len(steps)))
            steps.append(step)


def grow(sight: Any, tree: Tree, effort: Effort, scores: int) -> bool:
    """By about so many scores. The answer: is the search over?"""
    nodes, ends, queues, steps, seen, _, counts = tree
    spent, found_at, best, turn = counts[0], counts[1], counts[2], counts[3]
    stake = stake_at(nodes[0].score)
    move_cost, pause, idle = effort.move_cost / stake, spent + scores, 0
    is_over = False
    while spent < pause and not is_over:
        turn = (turn + 1) % len(queues)
        queue = queues[turn]
        if not len(queue):
            idle += 1
            is_over = idle > len(queues)
            continue
        idle = 0
        _, at, number = heappop(queue)
        table, _, moves, score, _ = nodes[at]
        kind = NO_NODE
        if number < 0:
            gaps = gaps_in(sight, table)
            _queue_steps(sight, tree, at, gaps, move_cost, effort.slack)
            if at:
                continue
        else:
            step = steps[number]
            after = table_after(table, step)
            key = key_of(sight, after)
            if key in seen:
                turn -= 1
                continue
            seen.add(key)
            kind, gaps = effect_of(sight, table, step)[2], gaps_in(sight, after)
            table, moves, score = after, moves + step[6], score_of(sight, after, 0)
            nodes.append(Node(table, at, moves, score, step))
            at, spent = len(nodes) - 1, spent + 1
            if gaps == len(table) and not sight.draws:
                kind, score = WINS, WON
            elif kind < 0:
                cost = move_cost * moves - effort.eagerness - score
                heappush(queues[2 * min(gaps, _MOST_GAPS)], (cost, at, -1))
        if kind < 0 and sight.draws and (not gaps or cards_in(sight, table) < len(table)):
            kind, score, spent = DRAWS, score_of(sight, table, 1), spent + 1
        if kind >= 0:
            ends.append(End(score - move_cost * moves, score, at, kind))
            if best < 0 or ends[-1].worth > ends[best].worth:
                best, found_at = len(ends) - 1, spent
        if best < 0:
            is_over = spent >= effort.limit
        else:
            is_over = kind == WINS or spent >= min(
                found_at + stake * effort.patience, stake * effort.most
            )
    counts[0], counts[1], counts[2], counts[3] = spent, found_at, best, turn
    return is_over


def finishing_node(sight: Any, tree: Tree) -> int:
    """For a search that found no end: the best node at which a suit has gone, or NO_NODE."""
    nodes, best = tree.nodes, NO_NODE
    cards = cards_in(sight, nodes[0].table)
    for at, node in enumerate(nodes):
        if (best < 0 or node.score > nodes[best].score) and cards_in(sight, node.table) < cards:
            best = at
    return best
