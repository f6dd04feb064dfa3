"""A small network that scores a state, run on Python's big integers.

Its hidden units come in four blocks, one for each suit, which share their weights: a block sees a
card of a plane only as a rank, and as being of its own suit, of its twin's or of the other colour.

All the units are summed at once, as 16-bit lanes of one integer:

    |  hearts' block  | diamonds' block |  spades' block  |  clubs' block   |
                                                          | ... | u1  | u0  |
"""

import struct
import zlib
from base64 import b64decode
from collections.abc import Sequence
from operator import getitem, mul
from typing import NamedTuple

from ...cards import CLUBS, DIAMONDS, HEARTS, SPADES
from ..packed.cardsets import CARD_AT, RANK

SUIT_COUNT, RANK_COUNT = 4, 13
KINSHIP_COUNT = 3
OWN_SUIT, TWIN_SUIT, OTHER_COLOUR = range(KINSHIP_COUNT)
BLOCK_AT = tuple((CLUBS, SPADES, DIAMONDS, HEARTS).index(card.suit) for card in CARD_AT)
"""The block of each card's own suit."""
LANE_BITS = 16
LANE_ZERO = 1 << LANE_BITS - 1
"""What stands for 0 in a lane, so that its top bit says whether the unit is active."""
REMEMBERED_SETS = 1000


class Weights(NamedTuple):
    inputs: str
    """Signed bytes by plane, rank, kinship and unit; deflated, then in Base64."""
    outputs: tuple[int, ...]
    bias: int
    scale: int
    """What the output is for a score of 1."""


def kinship(suit: int, block: int) -> int:
    return min(suit ^ block, OTHER_COLOUR)


class Plane(dict[int, int]):
    """What each set of cards adds to the lanes. Most sets recur, so the sums are kept."""

    def __init__(self, weights: Sequence[int], units: int) -> None:
        self._weights, self._units = weights, units
        self._by_card: list[int | None] = [None] * (RANK_COUNT * SUIT_COUNT)

    def __missing__(self, cards: int) -> int:
        total, rest, by_card = 0, cards, self._by_card
        while rest:
            bit = rest.bit_length() - 1
            rest ^= 1 << bit
            total += by_card[bit] or self._unpack(bit)
        if len(self) == REMEMBERED_SETS:
            self.clear()
        self[cards] = total
        return total

    def _unpack(self, bit: int) -> int:
        rank, suit = bit // RANK, BLOCK_AT[bit]
        units, lanes = self._units, list[int]()
        for block in range(SUIT_COUNT):
            start = (rank * KINSHIP_COUNT + kinship(suit, block)) * units
            lanes += self._weights[start : start + units]
        raw = int.from_bytes(struct.pack(f"<{len(lanes)}h", *lanes), "little")
        # A negative lane must borrow from the next, for sums to come out right.
        packed = self._by_card[bit] = raw - 2 * (raw & _in_every_lane(LANE_ZERO, len(lanes)))
        return packed


class Network:
    def __init__(self, weights: Weights) -> None:
        units = len(weights.outputs)
        inputs = memoryview(zlib.decompress(b64decode(weights.inputs))).cast("b")
        size = RANK_COUNT * KINSHIP_COUNT * units
        self.planes = [Plane(inputs[at : at + size], units) for at in range(0, len(inputs), size)]
        self.weights = weights
        self.zeros = _in_every_lane(LANE_ZERO, SUIT_COUNT * units)
        self.block_bits = units * LANE_BITS
        self.first_block = struct.Struct(f"<{units}H")


def evaluate(network: Network, planes: tuple[int, ...]) -> float:
    """The log-odds that the hint wins from a state with these planes."""
    lanes: int = sum(map(getitem, network.planes, planes), network.zeros)
    active = lanes & network.zeros
    lanes &= active - (active >> LANE_BITS - 1)
    lanes += lanes >> 2 * network.block_bits
    lanes += lanes >> network.block_bits
    block = network.first_block
    units = block.unpack_from(lanes.to_bytes(SUIT_COUNT * block.size, "little"))
    _, outputs, bias, scale = network.weights
    total: int = sum(map(mul, units, outputs), bias)
    return total / scale


def _in_every_lane(value: int, count: int) -> int:
    return int.from_bytes(value.to_bytes(LANE_BITS // 8, "little") * count, "little")
