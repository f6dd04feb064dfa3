"""A small network that scores a state: planes ──▶ 4 suits × units ──ReLU, sum──▶ log-odds.

Its hidden units come in four blocks, one for each suit, which share their weights: a block sees a
card of a plane only as a rank, and as being of its own suit, of its twin's or of the other colour.
"""

from collections.abc import Sequence
from functools import cache
from operator import getitem, mul

from ...cards import CLUBS, DIAMONDS, HEARTS, SPADES
from ...learning.layer import Layer
from ...learning.weights import Weights, load_weights
from ..packed.cardsets import CARD_AT, RANK, WIDTH
from .features import PLANE_NAMES

SUIT_COUNT, RANK_COUNT = 4, 13
KINSHIP_COUNT = 3
OWN_SUIT, TWIN_SUIT, OTHER_COLOUR = range(KINSHIP_COUNT)
REMEMBERED_SETS = 1000

KINSHIPS = tuple(
    tuple(
        min((CLUBS, SPADES, DIAMONDS, HEARTS).index(card.suit) ^ block, OTHER_COLOUR)
        for block in range(SUIT_COUNT)
    )
    for card in CARD_AT
)
"""What each card is to each block."""


class PlaneSums(dict[int, int]):
    """What each set of cards adds to the layer. Most sets recur, so the sums are kept."""

    def __init__(self, layer: Layer, weights: Sequence[int], units: int) -> None:
        self._layer, self._weights, self._units = layer, weights, units
        self._by_card: list[int | None] = [None] * WIDTH

    def __missing__(self, cards: int) -> int:
        total, rest, by_card = 0, cards, self._by_card
        while rest:
            index = rest.bit_length() - 1
            rest ^= 1 << index
            total += by_card[index] or self._row(index)
        if len(self) == REMEMBERED_SETS:
            self.clear()
        self[cards] = total
        return total

    def _row(self, index: int) -> int:
        lanes = list[int]()
        for kinship in KINSHIPS[index]:
            start = (index // RANK * KINSHIP_COUNT + kinship) * self._units
            lanes += self._weights[start : start + self._units]
        row = self._by_card[index] = self._layer.row(lanes)
        return row


class KlondikeNetwork:
    def __init__(self, weights: Weights) -> None:
        """Its `inputs` run by plane, rank, kinship and unit."""
        inputs, self.outputs = weights.arrays["inputs"], weights.arrays["outputs"]
        [self.bias] = weights.arrays["bias"]
        self.weights = weights
        units = len(self.outputs)
        self.layer = Layer(units, "h", SUIT_COUNT)
        size = RANK_COUNT * KINSHIP_COUNT * units
        self.planes = [
            PlaneSums(self.layer, inputs[at : at + size], units)
            for at in range(0, len(inputs), size)
        ]


def evaluate(network: KlondikeNetwork, planes: tuple[int, ...]) -> float:
    """The log-odds that the hint wins from a state with these planes."""
    rows = filter(None, map(getitem, network.planes, planes))  # Even adding 0 copies the sum.
    units = network.layer.activated(sum(rows))
    total: int = sum(map(mul, units, network.outputs), network.bias)
    return total / network.weights.scale


@cache
def trained(name: str) -> KlondikeNetwork:
    return KlondikeNetwork(load_weights(__package__, name, PLANE_NAMES))
