"""Choosing a plan: how hard to search, the route, second thoughts, and the chance that results.

The search treats a free stock as if all its cards were at hand. A player has to draw to each one,
so a *route* has the steps in the order that takes the fewest draws.
"""

from contextlib import suppress
from math import log
from typing import NamedTuple, cast

from ....cards import UNSEEN, Card
from ....jobs import Job, remembered
from ....moves import DRAW, FOUNDATION
from ....network import chance_of
from ....solving import Budget, BudgetSpentError
from ..packed.cardsets import BIT, BIT_AT, index_of, indices, lowest, safe_cards
from ..packed.steps import DRAW_UNSEEN, HOME, PlayedMove
from ..rules import Klondike, KlondikePosition
from .features import planes
from .network import KlondikeNetwork, evaluate, trained
from .search import LOST, NO_NODE, WON, Effort, Tree, grow, new_tree
from .state import (
    REMEMBERED_POSITIONS,
    Given,
    SeenState,
    after_draw,
    after_step,
    legal_steps,
    pack,
    shows_a_card,
    stock_is_free,
    turned_up,
)


class Tuning(NamedTuple):
    weights: str
    """The name of its files in `data/weights/`."""
    effort: Effort


_BY_DRAW_AND_PASSES = {
    (1, None): Tuning("draw1", Effort(100, 2000, step_cost=0.1, rivals=3)),
    (3, None): Tuning("draw3", Effort(200, 2000, step_cost=0.08, rivals=3)),
    (1, 3): Tuning("draw1_three_passes", Effort(100, 2000, step_cost=0.02, rivals=1)),
    (3, 3): Tuning("draw3_three_passes", Effort(200, 2000, step_cost=0.04, rivals=1)),
    (1, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1)),
    (3, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1)),
}


def tuning_for(game: Klondike) -> Tuning:
    return _BY_DRAW_AND_PASSES[game.draw, game.passes]


def effort_for(game: Klondike) -> Effort:
    """For an estimate, of which the coach asks many."""
    return tuning_for(game).effort


def planning_effort_for(game: Klondike) -> Effort:
    """For the plan that the hint will follow."""
    effort = effort_for(game)
    return effort._replace(states=2 * effort.states)


def network_for(game: Klondike) -> KlondikeNetwork:
    return trained(tuning_for(game).weights)


# The route.


class Route(NamedTuple):
    steps: bytes
    draws: int
    """How many it takes through a free stock; 0 for any other stock."""


def steps_to(tree: Tree, index: int) -> bytes:
    """As the search made them."""
    steps = []
    while (node := tree.nodes[index]).parent != NO_NODE:
        if not node.card:
            steps.append(DRAW_UNSEEN)
        elif node.card & node.state.home:
            steps.append(HOME + index_of(node.card))
        else:
            steps.append(index_of(node.card))
        index = node.parent
    return bytes(reversed(steps))


def route_to(given: Given, tree: Tree, index: int) -> Job[Route]:
    """A safe card is not fetched from a free stock, where it can wait, but goes up as it passes."""
    state, steps = tree.nodes[0].state, steps_to(tree, index)
    is_free = stock_is_free(given, state) and not state.undrawn
    if not is_free or not shows_a_card(given, tree.nodes[index].state):
        return Route(steps, 0)
    steps = yield from _needed(given, state, steps)
    ring, made, draws = list(given.order), bytearray(), 0  # the top of the waste comes first
    while steps:
        distance, step, steps = _nearest(given, state, steps, ring)
        if (card := BIT_AT[step % HOME]) & state.talon:
            ring = ring[distance + 1 :] + ring[:distance]
            ring = ring[-1:] + ring[:-1]
        made.append(step)
        state, draws = after_step(given, state, card, step >= HOME), draws + distance
        yield None
    return Route(bytes(made), draws)


def _needed(given: Given, root: SeenState, steps: bytes) -> Job[bytes]:
    """Without the safe cards that nothing waits for."""
    states = [root]
    for step in steps[:-1]:
        states.append(after_step(given, states[-1], BIT_AT[step % HOME], step >= HOME))
    for at in reversed(range(len(steps) - 1)):
        is_safe = steps[at] >= HOME and BIT_AT[steps[at] % HOME] & safe_cards(states[at].home)
        if is_safe and _are_legal(given, states[at], steps[at + 1 :]):
            steps = steps[:at] + steps[at + 1 :]
        yield None
    return steps


def _nearest(
    given: Given, state: SeenState, steps: bytes, ring: list[int]
) -> tuple[int, int, bytes]:
    """The draws to the best step to make next, that step, and the steps that then remain."""
    safe = legal_steps(given, state)[0] & safe_cards(state.home) & ~given.covering
    planned = {step % HOME for step in steps}
    extras = [HOME + index for index in sorted(indices(safe)) if index not in planned]

    def draws_to(step: int) -> int:
        card = BIT_AT[step % HOME]
        return ring.index(card) if card & state.talon else 0

    for step in sorted([*extras, *(steps[:-1] or steps)], key=draws_to):
        rest = steps.replace(bytes([step]), b"", 1)
        if _are_legal(given, state, bytes([step]) + rest):
            return draws_to(step), step, rest
    raise AssertionError("The first step is always legal.")


def _are_legal(given: Given, state: SeenState, steps: bytes) -> bool:
    for step in steps:
        card, (homes, builds) = BIT_AT[step % HOME], legal_steps(given, state)
        if not card & (homes if step >= HOME else builds):
            return False
        state = after_step(given, state, card, step >= HOME)
    return True


# The best end.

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
    network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort, *, lazily: bool
) -> Job[Tree]:
    tree, is_over = new_tree(given, root), False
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
    lazy = yield from explore(network, given, root, effort, lazily=True)
    if lazy.ends:
        return [lazy]
    return [lazy, (yield from explore(network, given, root, effort, lazily=False))]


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
        card = lowest(unseen)
        unseen ^= card
        next_given, state = turned_up(given, end, card)
        tree = yield from explore(network, next_given, state, effort, lazily=True)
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


def waste_bared(position: KlondikePosition, tree: Tree) -> int | None:
    """A node that uncovers an unseen card in the waste, which the search knows nothing of."""
    if UNSEEN not in position.waste:
        return None
    return next((at for at, node in enumerate(tree.nodes) if not node.state.waste), None)


# The chance that the hint wins, for the coach.


def score_at(game: Klondike, position: KlondikePosition) -> Job[float]:
    """The score of the best end that the search finds, before any second thought."""
    given, state = pack(game, position)
    if game.stock_is_free and not given.undrawn:
        given = given._replace(order=tuple(sorted(given.order)))  # so that draws change nothing
    score = yield from _best_score(game, given, state)
    if score == LOST and UNSEEN in position.waste:
        network = network_for(game)
        tree = yield from ends_from(network, given, state, effort_for(game))
        if bared := waste_bared(position, tree):
            return evaluate(network, planes(given, tree.nodes[bared].state))
    return score


@remembered(REMEMBERED_POSITIONS)
def _best_score(game: Klondike, given: Given, state: SeenState) -> Job[float]:
    tree = yield from ends_from(network_for(game), given, state, effort_for(game))
    return tree.nodes[tree.ends[0][1]].score if tree.ends else LOST


def score_after(
    game: Klondike, played: PlayedMove, *, on_second_thought: bool = False
) -> Job[float]:
    """The score of a move that shows a card, before it is known which."""
    given, state = pack(game, played.before)
    if played.move == DRAW:
        end = after_draw(given, state)
    else:
        end = after_step(
            given, state, BIT[cast("Card", played.move.card)], played.move.to == FOUNDATION
        )
    network = network_for(game)
    score = evaluate(network, planes(given, end))
    if on_second_thought and played.turns_up and not given.undrawn:
        step_cost = effort_for(game).step_cost
        return (yield from second_thought(network, given, end, score, step_cost, Budget()))
    return score


def chance_for(score: float) -> float:
    if score == WON:
        return 1.0
    return 0.0 if score == LOST else chance_of(score)
