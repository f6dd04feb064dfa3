"""The search for the best way to the next unseen card, with the known cards alone.

It is best-first: the network scores each state on the way, and each end. A *score* is the log-odds
of winning, and a *cost* is a score's negative plus a little for each step.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from ..packed.cardsets import ALL, KINGS, lowest, twins
from .features import planes
from .network import KlondikeNetwork, evaluate
from .state import (
    UNLIMITED,
    Given,
    SeenState,
    after_draw,
    after_step,
    forced,
    legal_steps,
    shows_a_card,
    stock_is_free,
)

WON, LOST = 30.0, -30.0
SURE = 4.5
"""With an end as good as this, 99%, there is little left to find."""
DEPTH_COST = 0.03
"""Of two states that score alike, the nearer is searched first."""
LOOK_COST = 0.1
"""A free look at the stock is put off for a move that is nearly as good."""

NO_NODE = -1


class Effort(NamedTuple):
    states: int
    """How many to search, once there is an end to choose."""
    patience: int
    """How many to search for a first end."""
    step_cost: float
    """What a step must add to the score. Without it, the network's errors would buy idle moves."""
    rivals: int
    """How many of the best ends may get a second thought."""


class Node(NamedTuple):
    state: SeenState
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
    seen: set[SeenState]


def is_settled(given: Given, state: SeenState) -> bool:
    """With nothing face down or out of reach, the lowest card can always go home."""
    return not given.unseen and (not state.talon or stock_is_free(given, state))


def is_first_look(state: SeenState) -> bool:
    return state.undrawn > 0 and state.turnovers == UNLIMITED


def steps_to_try(given: Given, state: SeenState, homes: int, builds: int) -> list[tuple[int, bool]]:
    obvious = builds & given.covering & ~KINGS & ~twins(state.bases)
    if is_first_look(state) and obvious:
        return steps_with(0, obvious, 0)
    # A waste card can wait until the stock is known. In Draw 3, playing it would shift the rest.
    allowed = ~state.talon if is_first_look(state) else ALL
    return steps_with(homes & allowed, builds & allowed, state.undrawn)


def steps_with(homes: int, builds: int, undrawn: int) -> list[tuple[int, bool]]:
    steps = []
    if undrawn:
        steps.append((0, False))
    for cards, goes_home in ((homes, True), (builds, False)):
        rest = cards
        while rest:
            card = lowest(rest)
            steps.append((card, goes_home))
            rest ^= card
    return steps


def endgame_cost(state: SeenState) -> float:
    """With every card known, all that counts is to empty the talon while passes last."""
    return 2.0 * state.talon.bit_count() - state.home.bit_count() - 4.0 * state.turnovers


def new_tree(given: Given, root: SeenState) -> Tree:
    """A search that has not begun."""
    start = [(0.0, 0)]
    none = start[:0]  # so that Numba knows its type
    if is_settled(given, root):
        return Tree([Node(root, NO_NODE, 0, 0, WON, (0, 0))], [(-WON, 0)], none, {root})
    return Tree([Node(root, NO_NODE, 0, 0, 0.0, (0, 0))], none, start, {root})


def always_at_hand(given: Given, state: SeenState) -> int:
    return state.home | state.talon if stock_is_free(given, state) else state.home


def states_worth(effort: Effort, score: float) -> int:
    """How large the search may grow, once it has an end with this score."""
    return effort.states // 8 if score > SURE else effort.states


def grow(
    network: KlondikeNetwork, given: Given, tree: Tree, effort: Effort, lazily: bool, states: int
) -> bool:
    """Adds about so many states to the search, and says whether it is over.

    Lazily, a card that stays within reach is built on a column only to be used at once.
    """
    nodes, ends, frontier, seen = tree
    limit, pause = effort.patience, len(nodes) + states
    for _, end in ends:
        limit = min(limit, states_worth(effort, nodes[end].score))
    while frontier and len(nodes) < limit:
        if len(nodes) >= pause:
            return False
        cost, parent = heappop(frontier)
        state, _, _, length, _, (not_home, not_built) = nodes[parent]
        homes, builds = legal_steps(given, state)
        must = forced(given, state, homes)
        if must:
            steps = [(must, True)]
        else:
            steps = steps_to_try(given, state, homes & ~not_home, builds & ~not_built)
            length += 1
        can_wait = always_at_hand(given, state) if lazily else 0

        for card, goes_home in steps:
            child = after_step(given, state, card, goes_home) if card else after_draw(given, state)
            if child in seen:
                continue
            seen.add(child)
            node, score, passed_over = len(nodes), 0.0, (0, 0)
            if is_settled(given, child):
                nodes.append(Node(child, parent, card, length, WON, passed_over))
                frontier.clear()
                ends.clear()
                ends.append((-WON, node))
                return True
            if shows_a_card(given, child):
                score = evaluate(network, planes(given, child))
                looking = LOOK_COST if not card and is_first_look(state) else 0.0
                steps_made = length + 1 if must else length
                ends.append((effort.step_cost * steps_made + looking - score, node))
                limit = min(limit, states_worth(effort, score))
            elif must:
                heappush(frontier, (cost, node))
            elif not given.unseen:
                heappush(frontier, (endgame_cost(child), node))
            elif card & can_wait and not goes_home:
                passed_over = homes, builds
                heappush(frontier, (cost, node))
            else:
                # Turning a card up before this step would do the same, and tell more.
                passed_over = homes & given.covering, builds & given.covering
                score = evaluate(network, planes(given, child))
                heappush(frontier, (DEPTH_COST * length - score, node))
            nodes.append(Node(child, parent, card, length, score, passed_over))
    ends.sort()
    return True
