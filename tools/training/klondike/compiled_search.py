"""The hint's own search and features, compiled, with the trainer's scorer for a network.

Compiling the shipped source, not a copy of it, means that the weights are trained for exactly the
player that uses them.
"""

from typing import Any, NamedTuple

import numpy as np

from game.games.klondike.hint import features, network, search, state
from game.games.klondike.hint.features import PLANE_NAMES, SET_COUNT
from game.games.klondike.hint.search import NO_NODE, Effort, Tree
from game.games.klondike.hint.state import Given, SeenState
from game.games.klondike.packed import cardsets, room
from tools.training.compiling import Integers, compiled, compiled_modules, inner_loop
from tools.training.scorer import Scorer, add_at_site, add_to_table, log_odds

_SITE_AT = np.array(network.SITE_AT)
_CARD_FEATURES = np.array(network.CARD_FEATURES)
_NUMBER_FEATURES = np.array(network.NUMBER_FEATURES)


class PlaneScorer(NamedTuple):
    scorer: Scorer
    planes: Integers
    """Those that the scorer holds."""


@compiled
def plane_scorer(scorer: Scorer) -> PlaneScorer:
    """From a scorer that holds no features yet."""
    for by_value in _NUMBER_FEATURES:
        add_to_table(scorer, by_value[0], 1)
    return PlaneScorer(scorer, np.zeros(len(PLANE_NAMES), np.int64))


@inner_loop
def evaluate(network: PlaneScorer, planes: Any) -> float:
    scorer, held = network
    for plane, new in enumerate(planes):
        old, held[plane] = held[plane], new
        if plane < SET_COUNT:
            changed = new ^ old
            while changed:
                bit = ((changed & -changed) - 1).bit_count()
                changed &= changed - 1
                count = 2 * (new >> bit & 1) - 1
                add_at_site(scorer, _CARD_FEATURES[plane, bit], _SITE_AT[bit], count)
        elif new != old:
            add_to_table(scorer, _NUMBER_FEATURES[plane - SET_COUNT, old], -1)
            add_to_table(scorer, _NUMBER_FEATURES[plane - SET_COUNT, new], 1)
    return log_odds(scorer)


hint = compiled_modules(cardsets, room, state, features, search, evaluate=evaluate)
_new_tree, _grow = hint.new_tree, hint.grow


@compiled
def best_end(
    network: PlaneScorer, given: Given, root: SeenState, effort: Effort
) -> tuple[Tree, int]:
    """The hint's choice, without its pauses and its second thoughts."""
    for lazily in (True, False):
        tree: Tree = _new_tree(given, root)
        _grow(network, given, tree, effort, lazily, effort.patience)
        if len(tree.ends):
            return tree, tree.ends[0][1]
    return tree, NO_NODE
