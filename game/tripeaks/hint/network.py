"""The learned estimate of a win: a small neural network.

    rank features ──▶ 13 ranks × CHANNELS ──ReLU, sum over ranks──▶ HIDDEN ──ReLU──▶ log-odds
    table features ─────────▲──────────────────────────────────────────▲

A rank feature adds its row to the ranks within REACH of its own, with the same weights at every
rank. Half of the channels are the mirror images of the others, since up is as good as down.
"""

from functools import cache, lru_cache
from itertools import chain
from operator import mul

from ...learning.layer import Layer
from ...learning.weights import Weights, load_weights
from .features import FEATURE_NAMES, GLIMPSE, STOCK, SUPPLY, shape_of
from .runs import RANKS, UNKNOWN, Run, Sight

REACH = 3
PATTERNS = 32
CHANNELS = 2 * PATTERNS
"""Each pattern, and its mirror image."""
HIDDEN = 32

_RING = Layer(PATTERNS, "h", blocks=2 * RANKS)
_HIDDEN = Layer(HIDDEN, "i")


class TriPeaksNetwork:
    def __init__(self, weights: Weights, *, wraps: bool) -> None:
        def rows(name: str, width: int) -> list[list[int]]:
            flat = weights.arrays[name]
            return [list(flat[at : at + width]) for at in range(0, len(flat), width)]

        self._wraps, self._scale = wraps, weights.scale
        self._windows = rows("rank_to_ring", PATTERNS)
        """For each rank feature, a row for each rank within reach."""
        self._table_ring = [_RING.row(row * 2 * RANKS) for row in rows("table_to_ring", PATTERNS)]
        # A product of two fixed-point numbers carries the scale twice, so what joins it must too.
        self._table_hidden = [
            weights.scale * _HIDDEN.row(row) for row in rows("table_to_hidden", HIDDEN)
        ]
        self._mixing = [_HIDDEN.row(row) for row in rows("ring_to_hidden", HIDDEN)]
        self._output = weights.arrays["output"]
        self._rank_row = cache(self._spread)
        self._table_rows = lru_cache(maxsize=512)(self._sum_table)
        self._unseen_row = lru_cache(maxsize=64)(self._sum_unseen)
        self._card_row = lru_cache(maxsize=8192)(self._sum_card)

    def _spread(self, feature: int, rank: int) -> int:
        """A rank feature's row, laid out around one rank."""
        rows, centre = self._windows, feature * (2 * REACH + 1) + REACH
        ring = [[0] * CHANNELS] * RANKS
        for offset in range(-REACH, REACH + 1):
            if self._wraps or 0 <= rank + offset < RANKS:
                ring[(rank + offset) % RANKS] = rows[centre + offset] + rows[centre - offset]
        return _RING.row(chain.from_iterable(ring))

    def _sum_table(self, board: int, stock: int) -> tuple[int, int]:
        features = (STOCK[stock], *shape_of(board).features)
        return (
            sum(map(self._table_ring.__getitem__, features)),
            sum(map(self._table_hidden.__getitem__, features)),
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
        hidden += sum(map(mul, _RING.activated(ring), self._mixing))
        total: int = sum(map(mul, _HIDDEN.activated(hidden), self._output))
        return total / self._scale**3


def weights_name(wraps: bool) -> str:
    return "wrap" if wraps else "nowrap"


@cache
def trained(wraps: bool) -> TriPeaksNetwork:
    weights = load_weights(__package__, weights_name(wraps), FEATURE_NAMES)
    return TriPeaksNetwork(weights, wraps=wraps)
