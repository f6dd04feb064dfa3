"""A layer of a neural network as one big integer, so that one `+` adds a whole row of weights.

Each unit has a *lane* of bits. A layer may come in several *blocks* of the same units, one for each
suit or rank, which are added up once they have been activated:

    |        block 1        |        block 0        |
    | ... | unit 1 | unit 0 | ... | unit 1 | unit 0 |

A negative lane borrows from the next, which is what makes sums come out right.
"""

import struct
from collections.abc import Iterable


class Layer:
    def __init__(self, units: int, lane: str, blocks: int = 1) -> None:
        """`lane` is a signed type of `struct`, wide enough for every sum."""
        self._all_lanes = struct.Struct(f"<{blocks * units}{lane}")
        self._one_block = struct.Struct(f"<{units}{lane.upper()}")
        self._sign_bit = 8 * struct.calcsize(f"<{lane}") - 1
        lowest_value = -(1 << self._sign_bit)
        self._signs = self._joined([lowest_value] * blocks * units)

        self._folds = []
        """Where to cut the blocks in two and add the halves, until one is left."""
        while blocks > 1:
            blocks -= blocks // 2
            bits = 8 * self._one_block.size * blocks
            self._folds.append((bits, (1 << bits) - 1))

    def row(self, weights: Iterable[int]) -> int:
        """A weight for each unit of each block, ready to be added to other rows."""
        return (self._joined(weights) ^ self._signs) - self._signs

    def activated(self, total: int) -> tuple[int, ...]:
        """Of a sum of rows: each unit, with 0 for a negative one (ReLU), added over the blocks."""
        total += self._signs  # Now a lane's top bit is set, unless the lane was negative.
        kept = total & self._signs
        total &= kept - (kept >> self._sign_bit)
        for bits, lower in self._folds:
            total = (total & lower) + (total >> bits)
        return self._one_block.unpack(total.to_bytes(self._one_block.size, "little"))

    def _joined(self, lanes: Iterable[int]) -> int:
        return int.from_bytes(self._all_lanes.pack(*lanes), "little")
