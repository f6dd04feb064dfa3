"""A small neural network that estimates the chance to win.

    site features ──▶ blocks × UNITS ──ReLU, sum over blocks──▶ UNITS ──ReLU──▶ log-odds
    table features ───────▲───────────────────────────────────────▲

Each feature has a *row*, which is one big integer. A game adds up the rows of a position's
features, and may remember any part of that sum that recurs.
"""

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul

from .design import Design, Traits
from .layer import Layer
from .weights import Weights

UNITS = 32
SUREST = 15.0
"""In log-odds. A chance of 0 or 1 stands for a game that is over."""


class Network:
    def __init__(self, design: Design, weights: Weights) -> None:
        self._design, self._output = design, weights["output"]
        self._scale, block_lane, hidden_lane = design.precision
        self._blocks = Layer(UNITS, block_lane, design.blocks)
        self._hidden = Layer(UNITS, hidden_lane)
        self._mixing = [self._hidden.row(row) for row in _cut(weights["mixing"], UNITS)]
        self._of_sites, self._of_table = (
            dict(zip(names, _cut(weights[kind], len(names)), strict=True))
            for kind, names in design.trait_names().items()
        )
        self._by_relation = cache(self._site_weights)
        self.site_row, self.table_row = cache(self._site_row), cache(self._table_row)

    def log_odds(self, rows: int) -> float:
        """Of a win, from the sum of the features' rows."""
        pooled, hidden = self._blocks.activated(rows)
        units, _ = self._hidden.activated(sum(map(mul, pooled, self._mixing), hidden))
        total: int = sum(map(mul, units, self._output))
        return min(max(total / self._scale**3, -SUREST), SUREST)

    def _site_weights(self, feature: int) -> list[Sequence[int]]:
        weights = _blended(self._design.site_features.traits[feature], self._of_sites)
        return _cut(weights, len(weights) // UNITS)

    def _site_row(self, feature: int, site: int) -> int:
        weights, blocks = self._by_relation(feature), self._blocks
        return sum(
            blocks.row(weights[link.relation], link.block) for link in self._design.links[site]
        )

    def _table_row(self, feature: int) -> int:
        """The hidden layer's share lies above the blocks."""
        to_blocks, to_hidden = _cut(
            _blended(self._design.table_features.traits[feature], self._of_table), 2
        )
        # What is mixed into the hidden layer carries the scale twice, so this must too.
        hidden = self._scale * self._hidden.row(to_hidden) << self._blocks.bits
        return hidden + sum(self._blocks.row(to_blocks, at) for at in range(self._design.blocks))


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _blended(traits: Traits, by_trait: dict[str, Sequence[int]]) -> list[int]:
    strengths = traits.values()
    columns = zip(*(by_trait[name] for name in traits), strict=True)
    return [round(sum(map(mul, strengths, column))) for column in columns]


def _cut(weights: Sequence[int], parts: int) -> list[Sequence[int]]:
    size = len(weights) // parts
    return [weights[at : at + size] for at in range(0, len(weights), size)]
