"""The ways to the next unseen card, best first. The trainer compiles this module.

An *end* turns up a card, draws, or wins. Scoring a table takes far longer than making one, so a
step waits with its parent's score, plus a guess at what it gains, until its turn comes.

One queue would seldom fill an empty column, which a draw needs and which digs deep cards out. So
several take turns: one for each count of empty columns, and one for the steps that turn up a card.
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

MOVE_COST = 0.003
"""In log-odds, where the stake is whole."""
EAGERNESS = 0.2
"""What a table's best step is expected to gain."""
TRUST = 0.8
"""The weight of what a step has gained at another table, against that of the rule of thumb."""

_PLENTY = 3
"""With no draw to come, so many empty columns share a queue with more."""
_TURNING = 10
"""The last queue."""
_ALL_STEPS = -1


class Effort(NamedTuple):
    patience: int
    """How many scores it goes on for without finding anything better, where the stake is whole."""
    most: int
    """The most scores, once it has an end."""
    limit: int
    """The most, even without one."""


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
    """Heaps of a cost, a node, and the number of a step from it, or `_ALL_STEPS` to list them."""
    steps: list[Any]
    seen: set[Any]
    records: dict[tuple[Any, int], float]
    """The least cost at which each pile has been made, for each queue."""
    gains: dict[tuple[Any, Any], float]
    """By the two piles that a step makes."""
    marks: list[int]
    """The scores so far and at the last find, the best node and end, and the last queue."""


def new_tree(sight: Any, table: Any, no_step: Any) -> Tree:
    """Numba takes the type of a list or dictionary from its entries, hence the dummies."""
    nodes = [Node(table, NO_NODE, 0, score_of(sight, table, 0), no_step)]
    ends = [End(0.0, 0.0, 0, 0) for _ in range(0)]
    queues = [[(0.0, 0, 0) for _ in range(0)] for _ in range(_TURNING + 1)]
    queues[0].append((0.0, 0, _ALL_STEPS))
    seen, no_pile = {key_of(sight, table)}, no_step[2]
    records, gains = {(no_pile, NO_NODE): 0.0}, {(no_pile, no_pile): 0.0}
    return Tree(nodes, ends, queues, [no_step], seen, records, gains, [0, 0, 0, NO_NODE, 0])


def stake_at(score: float) -> float:
    """How much a choice matters: 1, but less in a game that is nearly won."""
    return min(max(6 / (1 + exp(score)), 0.2), 1.0)


def _queue_for(draws: int, gaps: int) -> int:
    return gaps if draws else min(gaps, _PLENTY)


def _queue_steps(sight: Any, tree: Tree, at: int, move_cost: float) -> None:
    """Harmless moves combine in countless ways. So a step must make some pile at a record cost."""
    nodes, _, queues, steps, _, records, gains, _ = tree
    table, _, moves, score, _ = nodes[at]
    gaps = gaps_in(sight, table)
    for step in steps_from(sight, table, gaps):
        gain, more_gaps, turned = effect_of(sight, table, step)
        index = _TURNING if turned >= 0 else _queue_for(sight.draws, gaps + more_gaps)
        cost, is_new = move_cost * (moves + step[6]) - score - gain, False
        for pile in (step[2], step[3]):
            if cost < records.get((pile, index), WON):
                records[pile, index], is_new = cost, True
        if is_new:
            cost += TRUST * (gain - gains.get((step[2], step[3]), gain))
            heappush(queues[index], (cost, at, len(steps)))
            steps.append(step)


def grow(sight: Any, tree: Tree, effort: Effort, scores: int) -> bool:
    """By about so many scores. The answer: is the search over?"""
    nodes, ends, queues, steps, seen, _, gains, marks = tree
    spent, found_at, top, best, turn = marks[0], marks[1], marks[2], marks[3], marks[4]
    stake = stake_at(nodes[0].score)
    move_cost, pause, idle = MOVE_COST / stake, spent + scores, 0
    is_over = False
    while spent < pause and not is_over:
        turn = (turn + 1) % len(queues)
        if not len(queues[turn]):
            idle += 1
            is_over = idle > len(queues)
            continue
        _, at, number = heappop(queues[turn])
        table, _, moves, score, _ = nodes[at]
        kind, idle = NO_NODE, 0
        if number == _ALL_STEPS:
            _queue_steps(sight, tree, at, move_cost)
            if at:
                continue
        else:
            step, before = steps[number], score
            kind, table = effect_of(sight, table, step)[2], table_after(table, step)
            key = key_of(sight, table)
            if key in seen:
                turn -= 1
                continue
            seen.add(key)
            moves, score = moves + step[6], score_of(sight, table, 0)
            gains[step[2], step[3]] = score - before
            nodes.append(Node(table, at, moves, score, step))
            at, spent = len(nodes) - 1, spent + 1
            if score - nodes[top].score > move_cost * (moves - nodes[top].moves):
                top, found_at = at, spent

        gaps = gaps_in(sight, table)
        if kind < 0 and at:
            cost = move_cost * moves - score - EAGERNESS
            heappush(queues[_queue_for(sight.draws, gaps)], (cost, at, _ALL_STEPS))
        if kind < 0 and sight.draws and (not gaps or cards_in(sight, table) < len(table)):
            kind, score, spent = DRAWS, score_of(sight, table, 1), spent + 1
        elif gaps == len(table):
            kind, score = WINS, WON
        if kind >= 0:
            ends.append(End(score - move_cost * moves, score, at, kind))
            if best < 0 or ends[-1].worth > ends[best].worth:
                best, found_at = len(ends) - 1, spent
        enough = min(found_at + stake * effort.patience, stake * effort.most)
        is_over = kind == WINS or spent >= (effort.limit if best < 0 else enough)
    marks[0], marks[1], marks[2], marks[3], marks[4] = spent, found_at, top, best, turn
    return is_over


def best_end(tree: Tree) -> End:
    return tree.ends[tree.marks[3]]


def finishing_node(sight: Any, tree: Tree) -> int:
    """For a search that found no end: the best node at which a suit has gone, or NO_NODE."""
    nodes, best = tree.nodes, NO_NODE
    cards = cards_in(sight, nodes[0].table)
    for at, node in enumerate(nodes):
        if (best < 0 or node.score > nodes[best].score) and cards_in(sight, node.table) < cards:
            best = at
    return best
