"""The one kind of network that every hint uses, in plain Python. `tools.training` trains it.

    site features ──▶ blocks × UNITS ──ReLU, sum over blocks──▶ UNITS ──ReLU──▶ log-odds
    table features ───────▲───────────────────────────────────────▲

Each feature has a *row*, which is one big integer. A game adds up the rows of a position's
features, and may remember any part of that sum that recurs.

site     One of the things that a game treats alike: the suits in Klondike, the ranks in TriPeaks.
feature  A fact about one site, or about the table as a whole. It is known by its number.
trait    What features have in common. Weights belong to traits, and a feature's weights are the sum
         of its traits'. So what is learned about a stock of 14 also holds for a stock of 15.
block    The first layer, seen from one site. All blocks share their weights.
"""

import json
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, reduce
from itertools import chain
from math import exp, prod
from operator import add, mul
from typing import NamedTuple, TypeVar

from .rules import AnyGame

K = TypeVar("K")

Traits = Mapping[str, float]
"""Each with its strength. A weaker trait is learned more slowly."""


class Features:
    def __init__(self) -> None:
        self.traits: list[Traits] = []
        """By feature."""

    def add(self, keys: Iterable[K], traits_of: Callable[[K], Traits]) -> dict[K, int]:
        """Adds a feature for each key, and gives its number."""
        numbers = {key: number for number, key in enumerate(keys, len(self.traits))}
        self.traits.extend(map(traits_of, numbers))
        return numbers

    def trait_names(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(self.traits)))


class BlockLink(NamedTuple):
    block: int
    relation: int
    """What the site is to that block, such as "two ranks up". It selects the weights."""


class Precision(NamedTuple):
    """Of the whole numbers that a network runs on."""

    scale: int
    """What stands for 1."""
    block_lane: str
    hidden_lane: str
    """Types of `struct`, wide enough for the sums at that scale."""


QUICK = Precision(256, "h", "i")
EXACT = Precision(2048, "i", "q")
"""For many blocks. They share their weights, so one rounding error is counted in them all."""


class Design(NamedTuple):
    site_features: Features
    table_features: Features
    links: Sequence[Sequence[BlockLink]]
    """For each site, the blocks that see its features. Every block sees the table's."""
    precision: Precision = QUICK

    @property
    def blocks(self) -> int:
        return 1 + max(link.block for links in self.links for link in links)

    @property
    def relations(self) -> int:
        return 1 + max(link.relation for links in self.links for link in links)

    def trait_names(self) -> dict[str, list[str]]:
        return {
            "site": self.site_features.trait_names(),
            "table": self.table_features.trait_names(),
        }


class Layer:
    """A layer as one big integer, so that one `+` adds a whole row of weights.

    Each unit has a *lane* of bits. A layer may come in several *blocks* of the same units, one for
    each suit or rank, which are added up once they have been activated:

        |        block 1        |        block 0        |
        | ... | unit 1 | unit 0 | ... | unit 1 | unit 0 |

    A negative lane borrows from the next, which is what makes sums come out right.
    """

    def __init__(self, units: int, lane: str, blocks: int = 1) -> None:
        """`lane` is a signed type of `struct`, wide enough for every sum."""
        self._signed = struct.Struct(f"<{units}{lane}")
        self._unsigned = struct.Struct(f"<{units}{lane.upper()}")
        self._block_bits = 8 * self._signed.size
        self._sign_bit = self._block_bits // units - 1
        self._block_signs = self._joined([-(1 << self._sign_bit)] * units)
        self._signs = sum(self._block_signs << self._block_bits * at for at in range(blocks))
        self.bits = self._block_bits * blocks

        self._folds = []
        """Where to cut the blocks in two and add the halves, until one is left."""
        while blocks > 1:
            blocks -= blocks // 2
            bits = self._block_bits * blocks
            self._folds.append((bits, (1 << bits) - 1))

    def row(self, weights: Iterable[int], block: int = 0) -> int:
        """A weight for each unit of a block, ready to be added to other rows."""
        signs = self._block_signs
        return (self._joined(weights) ^ signs) - signs << self._block_bits * block

    def activated(self, total: int) -> tuple[tuple[int, ...], int]:
        """Of a sum of rows: each unit, with 0 for a negative one (ReLU), added over the blocks.

        With them comes whatever the sum holds above the layer's `bits`.
        """
        total += self._signs  # Now a lane's top bit is set, unless the lane was negative.
        above, kept = total >> self.bits, total & self._signs
        total &= kept - (kept >> self._sign_bit)
        for bits, lower in self._folds:
            total = (total & lower) + (total >> bits)
        return self._unsigned.unpack(total.to_bytes(self._unsigned.size, "little")), above

    def _joined(self, lanes: Iterable[int]) -> int:
        return int.from_bytes(self._signed.pack(*lanes), "little")


Weights = Mapping[str, Sequence[int]]
"""Each array flat, with its last index running fastest."""


def load_weights(game: type[AnyGame], name: str, design: Design) -> Weights:
    """Little-endian 16-bit numbers in its game's `data/weights/NAME.bin`.

    The manifest `weights/NAME.json` describes them:

    recipe  The command that makes them again.
    scale   What stands for 1.
    arrays  Each one's shape, in the order of the file.
    traits  The names of the rows of the arrays `site` and `table`.
    """
    manifest, data = (game.read_data(f"weights/{name}.{kind}") for kind in ("json", "bin"))
    return parse_weights(manifest, data, design)


def parse_weights(manifest: bytes, data: bytes, design: Design) -> Weights:
    described, arrays, offset = json.loads(manifest), {}, 0
    if (described["traits"], described["scale"]) != (design.trait_names(), design.precision.scale):
        raise AssertionError(f"The design has changed. Run: {described['recipe']}")
    for name, shape in described["arrays"].items():
        numbers = struct.Struct(f"<{prod(shape)}h")
        arrays[name] = numbers.unpack_from(data, offset)
        offset += numbers.size
    if offset != len(data):
        raise AssertionError(f"The manifest describes {offset} bytes of {len(data)}.")
    return arrays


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

    def site_row_between(self, feature: int, other: int, share: float, site: int) -> int:
        """For a fact that is not known: `share` is the chance that it is the other feature."""
        weights = [
            [round(one + share * (two - one)) for one, two in zip(*both, strict=True)]
            for both in zip(self._by_relation(feature), self._by_relation(other), strict=True)
        ]
        return self._row_at(weights, site)

    def _site_row(self, feature: int, site: int) -> int:
        return self._row_at(self._by_relation(feature), site)

    def _row_at(self, weights: Sequence[Sequence[int]], site: int) -> int:
        blocks = self._blocks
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
    if not traits:
        return [0 for _ in next(iter(by_trait.values()))]
    strengths = traits.values()
    columns = zip(*(by_trait[name] for name in traits), strict=True)
    # `sum` adds floats differently from Python 3.12 on, so a half could round either way.
    return [round(reduce(add, map(mul, strengths, column))) for column in columns]


def _cut(weights: Sequence[int], parts: int) -> list[Sequence[int]]:
    size = len(weights) // parts
    return [weights[at : at + size] for at in range(0, len(weights), size)]
