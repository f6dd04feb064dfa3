"""The weights as they are trained: each feature's row is a sum over the traits that it has.

So what is learned about one card that turns up two others holds for every such card, and a stock
of 14 is much like a stock of 15.
"""

import math
from collections.abc import Hashable, Mapping

import numpy as np

from game.tripeaks.hint import features
from game.tripeaks.hint.network import HIDDEN, PATTERNS, REACH
from game.tripeaks.position import PLACES, ROWS, STOCK_SIZE
from tools.training.weight_files import WholeArrays

from .compiling import Floats
from .model import FloatWeights

Traits = dict[Hashable, float]

SCALE = 256

_OFFSETS = 2 * REACH + 1
_COARSE, _FINE = 0.5, 0.3
"""The strength of a trait that fewer features share. A weaker trait is learned more slowly."""


def _of_role(place: int, partners: tuple[int, ...]) -> Traits:
    row = next(index for index, places in enumerate(ROWS) if place in places)
    return {
        "card": 1,
        "cards beneath": sum(pile >> place & 1 for pile in features.PILES) / 4,
        **{("partner", state): partners.count(state) for state in features.PARTNER_STATES},
        ("row", row): _COARSE,
        ("partners", *sorted(partners)): _FINE,
        ("place", place): _FINE,
    }


def _ramps(name: str, share: float, count: int) -> Traits:
    """A number from 0 to 1 as ramps that rise one after the other."""
    return {(name, ramp): min(max(share * count - ramp, 0), 1) - 0.5 for ramp in range(count)}


def _of_rank_features() -> dict[int, Traits]:
    traits = {feature: _of_role(*role) for role, feature in features.KNOWN_CARD.items()}
    for (unseen, uncovered), feature in features.SUPPLY.items():
        traits[feature] = {
            "unseen": unseen / 2 - 0.5,
            ("unseen", unseen): _COARSE,
            ("uncovered", min(uncovered, 3)): _COARSE * (uncovered > 0),
            ("supply", min(unseen, 3), min(uncovered, 2)): _FINE,
        }
    for (is_top, count), feature in features.GLIMPSE.items():
        traits[feature] = {("glimpse", is_top): 1, ("more glimpsed", is_top): count - 1}
    return traits


def _of_table_features() -> dict[int, Traits]:
    traits = {feature: _of_role(*role) for role, feature in features.UNKNOWN_CARD.items()}
    for stock, feature in features.STOCK.items():
        share = stock / STOCK_SIZE
        traits[feature] = {
            "bias": 1,
            **_ramps("stock", share, 4),
            **_ramps("low", math.sqrt(share), 8),
        }
    for left, feature in features.CARDS_LEFT.items():
        traits[feature] = _ramps("left", math.sqrt(left / len(PLACES)), 8)
    for covered, feature in features.CARDS_COVERED.items():
        traits[feature] = _ramps("covered", math.sqrt(covered / ROWS[-1].start), 5)
    for (place, depth), feature in features.BURIED.items():
        traits[feature] = {("buried at", place): _FINE, ("buried under", depth): _FINE}
    return traits


def _matrix(traits: Mapping[int, Traits]) -> Floats:
    names = list(dict.fromkeys(name for row in traits.values() for name in row))
    rows = [[traits[feature].get(name, 0) for name in names] for feature in range(len(traits))]
    return np.array(rows, np.float32)


_OF_RANKS, _OF_TABLE = _matrix(_of_rank_features()), _matrix(_of_table_features())


def initial(random: np.random.Generator) -> list[Floats]:
    spreads_and_shapes = (
        (0.07, (_OF_RANKS.shape[1], _OFFSETS * PATTERNS)),
        (0.07, (_OF_TABLE.shape[1], PATTERNS + HIDDEN)),
        (0.02, (PATTERNS, HIDDEN)),
        (0.1, (1, HIDDEN)),
    )
    return [
        random.normal(0, spread, shape).astype(np.float32) for spread, shape in spreads_and_shapes
    ]


def expand(parameters: list[Floats], weights: FloatWeights) -> None:
    """Writes out the row of every feature, and the mirror image of every pattern."""
    of_ranks, of_table, mixing, output = parameters
    windows = (_OF_RANKS @ of_ranks).reshape(-1, _OFFSETS, PATTERNS)
    table = _OF_TABLE @ of_table
    weights.rank_rows[:] = np.dstack([windows, windows[:, ::-1]]).reshape(len(windows), -1)
    weights.table_rows[:] = np.hstack([table[:, :PATTERNS], table])
    weights.mixing[:] = np.vstack([mixing, mixing])
    weights.output[:] = output[0]


def collect(gradient: FloatWeights) -> list[Floats]:
    """The gradient of the parameters, from that of the expanded weights."""
    both = gradient.rank_rows.reshape(-1, _OFFSETS, 2, PATTERNS)
    windows = both[:, :, 0] + both[:, ::-1, 1]
    table = gradient.table_rows[:, PATTERNS:].copy()
    table[:, :PATTERNS] += gradient.table_rows[:, :PATTERNS]
    return [
        _OF_RANKS.T @ windows.reshape(len(windows), -1),
        _OF_TABLE.T @ table,
        gradient.mixing[:PATTERNS] + gradient.mixing[PATTERNS:],
        gradient.output[np.newaxis],
    ]


def as_integers(parameters: list[Floats]) -> WholeArrays:
    """The arrays that the game's network reads."""
    of_ranks, of_table, mixing, output = parameters
    table = _OF_TABLE @ of_table
    parts = {
        "rank_to_ring": (_OF_RANKS @ of_ranks).reshape(-1, _OFFSETS, PATTERNS),
        "table_to_ring": table[:, :PATTERNS],
        "table_to_hidden": table[:, PATTERNS:],
        "ring_to_hidden": mixing,
        "output": output[0],
    }
    return {name: np.rint(SCALE * part).astype(np.int16) for name, part in parts.items()}
