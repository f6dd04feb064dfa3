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
