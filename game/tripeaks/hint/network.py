"""The learned estimate of a win: a small neural network, run on Python's big integers.

    rank features ──▶ 13 ranks × CHANNELS ──ReLU, sum over ranks──▶ HIDDEN ──ReLU──▶ log-odds
    table features ─────────▲──────────────────────────────────────────▲

A rank feature adds its row to the ranks within REACH of its own, with the same weights at every
rank. Half of the channels are the mirror images of the others, since up is as good as down.

A layer is one integer with a *lane* of bits for each unit, so one `+` adds whole rows:

    ... | unit 2 | unit 1 | unit 0 |        each a fixed-point number, times SCALE
"""

import base64
import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from itertools import islice
from operator import mul

from .features import GLIMPSE, RANK_FEATURES, STOCK, SUPPLY, TABLE_FEATURES, shape_of
from .runs import RANKS, UNKNOWN, Run, Sight

REACH = 3
PATTERNS = 32
CHANNELS = 2 * PATTERNS
"""Each pattern, and its mirror image."""
HIDDEN = 32
SCALE = 256


class _Lanes:
    """Vectors of one length. Signed lanes borrow from each other until `relu` sorts them out."""

    def __init__(self, count: int, code: str) -> None:
        self._layout = struct.Struct(f"<{count}{code}")
        self.bits = 8 * self._layout.size
        self._sign_bit = self.bits // count - 1
        self._offset = sum(1 << bit for bit in range(self._sign_bit, self.bits, self._sign_bit + 1))

    def pack(self, values: Iterable[int]) -> int:
        twos_complement = int.from_bytes(self._layout.pack(*values), "little")
        return (twos_complement ^ self._offset) - self._offset

    def relu(self, vector: int) -> int:
        raised = vector + self._offset  # now a lane's top bit is set unless it was negative
        kept = raised & self._offset
        return raised & (kept - (kept >> self._sign_bit))

    def unpack(self, vector: int) -> tuple[int, ...]:
        """For a vector with no negative lane."""
        return self._layout.unpack(vector.to_bytes(self._layout.size, "little"))


_RING = _Lanes(RANKS * CHANNELS, "h")
_PATTERNS = _Lanes(PATTERNS, "h")
_HIDDEN = _Lanes(HIDDEN, "i")

# Adding the upper part of the ring's 26 blocks to the lower, five times, leaves their sum.
_FOLDS = [
    (bits, (1 << bits) - 1) for bits in (blocks * _PATTERNS.bits for blocks in (13, 7, 4, 2, 1))
]


class Network:
    def __init__(self, weights: Iterable[int], *, wraps: bool) -> None:
        numbers = iter(weights)

        def rows(count: int, width: int) -> list[list[int]]:
            return [list(islice(numbers, width)) for _ in range(count)]

        self._wraps = wraps
        self._windows = [rows(2 * REACH + 1, PATTERNS) for _ in range(RANK_FEATURES)]
        self._table_ring = [_RING.pack(row * 2 * RANKS) for row in rows(TABLE_FEATURES, PATTERNS)]
        # A product of two fixed-point numbers carries SCALE twice, so what joins it must too.
        self._table_hidden = [SCALE * _HIDDEN.pack(row) for row in rows(TABLE_FEATURES, HIDDEN)]
        self._mixing = [_HIDDEN.pack(row) for row in rows(PATTERNS, HIDDEN)]
        [self._output] = rows(1, HIDDEN)
        self._rank_row = cache(self._spread)
        self._table_rows = lru_cache(maxsize=512)(self._sum_table)
        self._unseen_row = lru_cache(maxsize=64)(self._sum_unseen)
        self._card_row = lru_cache(maxsize=8192)(self._sum_card)

    def _spread(self, feature: int, rank: int) -> int:
        """A rank feature's row, laid out around one rank."""
        window = self._windows[feature]
        ring = [[0] * CHANNELS] * RANKS
        for offset in range(-REACH, REACH + 1):
            if self._wraps or 0 <= rank + offset < RANKS:
                ring[(rank + offset) % RANKS] = window[REACH + offset] + window[REACH - offset]
        return _RING.pack(weight for channels in ring for weight in channels)

    def _sum_table(self, board: int, stock: int) -> tuple[int, int]:
        features = (STOCK[stock], *shape_of(board).features)
        return (
            sum(self._table_ring[feature] for feature in features),
            sum(self._table_hidden[feature] for feature in features),
        )

    def _sum_unseen(self, unseen: tuple[int, ...]) -> int:
        """Every rank's supply, as if no card were uncovered."""
        return sum(self._rank_row(SUPPLY[count, 0], rank) for rank, count in enumerate(unseen))

    def _sum_card(self, role: int, rank: int, unseen: int, others: int) -> int:
        """An uncovered card's role, and what it adds to the others of its rank in the supply."""
        before, after = SUPPLY[unseen, others], SUPPLY[unseen, others + 1]
        row = self._rank_row
        return row(role, rank) + row(after, rank) - row(before, rank)

    def log_odds(self, sight: Sight, run: Run) -> float:
        """Of a win by this run. Sums that many runs have in common are remembered."""
        ring, hidden = self._table_rows(run.board, sight.stock)
        ring += self._unseen_row(sight.unseen)
        uncovered = [0] * RANKS
        for place, known, unknown in shape_of(run.board).free:
            rank = sight.ranks[place]
            if rank == UNKNOWN:
                ring += self._table_ring[unknown]
                hidden += self._table_hidden[unknown]
            else:
                ring += self._card_row(known, rank, sight.unseen[rank], uncovered[rank])
                uncovered[rank] += 1
        for rank, count in run.glimpses:
            ring += self._rank_row(GLIMPSE[rank == run.top, count], rank)
        pooled = _RING.relu(ring)
        for bits, lower in _FOLDS:
            pooled = (pooled & lower) + (pooled >> bits)
        hidden += sum(map(mul, _PATTERNS.unpack(pooled), self._mixing))
        total: int = sum(map(mul, _HIDDEN.unpack(_HIDDEN.relu(hidden)), self._output))
        return total / SCALE**3


def encode(weights: Sequence[int]) -> str:
    """16-bit weights as text. High and low bytes go apart, which compresses better."""
    data = struct.pack(f"<{len(weights)}h", *weights)
    return base64.b64encode(zlib.compress(data[::2] + data[1::2], 9)).decode()


def decode(text: str) -> tuple[int, ...]:
    planes = zlib.decompress(base64.b64decode(text))
    count = len(planes) // 2
    data = bytearray(planes)
    data[::2], data[1::2] = planes[:count], planes[count:]
    return struct.unpack(f"<{count}h", data)


def weights_module(wraps: bool) -> str:
    return "weights_wrap" if wraps else "weights_nowrap"


@cache
def trained(wraps: bool) -> Network:
    module = import_module(f".{weights_module(wraps)}", __package__)
    return Network(decode(module.WEIGHTS), wraps=wraps)
