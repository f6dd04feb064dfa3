"""The steps to a node of the search, in the order that takes the fewest draws.

The search treats a free stock as if all its cards were at hand. A player has to draw to each one.
"""

from typing import NamedTuple

from ....jobs import Job
from ..packed.cardsets import BIT_AT, index_of, indices, safe_cards
from ..packed.steps import DRAW_UNSEEN, HOME
from .search import NO_NODE, Tree
from .state import Given, SeenState, after_step, choices, shows_a_card, stock_is_free


class Route(NamedTuple):
    steps: bytes
    draws: int
    """How many it takes through a free stock; 0 for any other stock."""


def steps_to(tree: Tree, index: int) -> bytes:
    """As the search made them."""
    steps = []
    while (node := tree.nodes[index]).parent != NO_NODE:
        goes_home = bool(node.card & node.state.home)
        steps.append(index_of(node.card) + HOME * goes_home if node.card else DRAW_UNSEEN)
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
    safe = choices(given, state)[0] & safe_cards(state.home) & ~given.covering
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
        card, (homes, builds) = BIT_AT[step % HOME], choices(given, state)
        if not card & (homes if step >= HOME else builds):
            return False
        state = after_step(given, state, card, step >= HOME)
    return True
