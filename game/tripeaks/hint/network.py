"""The network that scores the end of a run.

Its sites are the ranks. Each has two blocks, which see the ranks within REACH: one looks up the
ranks, and its mirror image down, since up is as good as down.
"""

from functools import cache, lru_cache

from ...learning.design import BlockLink, Design
from ...learning.network import Network
from ...learning.weights import Weights, load_weights
from .features import GLIMPSE, OF_RANKS, OF_TABLE, STOCK, SUPPLY, shape_of
from .runs import RANKS, UNKNOWN, Run, Sight

REACH = 3


def design(wraps: bool) -> Design:
    def links(rank: int) -> list[BlockLink]:
        return [
            BlockLink(
                2 * ((rank + offset) % RANKS) + mirrored, REACH + (-offset if mirrored else offset)
            )
            for offset in range(-REACH, REACH + 1)
            for mirrored in (False, True)
            if wraps or 0 <= rank + offset < RANKS
        ]

    return Design(OF_RANKS, OF_TABLE, [links(rank) for rank in range(RANKS)])


class TriPeaksNetwork:
    def __init__(self, weights: Weights, *, wraps: bool) -> None:
        self._network = Network(design(wraps), weights)
        self._board_rows = lru_cache(maxsize=512)(self._sum_board)
        self._supply_rows = lru_cache(maxsize=64)(self._sum_supply)
        self._card_rows = lru_cache(maxsize=8192)(self._sum_card)

    def log_odds(self, sight: Sight, run: Run) -> float:
        """Of a win by this run. Sums that many runs have in common are remembered."""
        network, unseen = self._network, sight.unseen
        rows = self._board_rows(run.board) + self._supply_rows(unseen, sight.stock)
        uncovered = [0] * RANKS
        for place, known, unknown in shape_of(run.board).free:
            rank = sight.ranks[place]
            if rank == UNKNOWN:
                rows += network.table_row(unknown)
            else:
                rows += self._card_rows(known, rank, unseen[rank], uncovered[rank])
                uncovered[rank] += 1
        for rank, count in run.glimpses:
            rows += network.site_row(GLIMPSE[rank == run.top, count], rank)
        return network.log_odds(rows)

    def _sum_board(self, board: int) -> int:
        return sum(map(self._network.table_row, shape_of(board).features))

    def _sum_supply(self, unseen: tuple[int, ...], stock: int) -> int:
        """The stock, and every rank's supply as if no card were uncovered."""
        rows = (self._network.site_row(SUPPLY[count, 0], rank) for rank, count in enumerate(unseen))
        return sum(rows, self._network.table_row(STOCK[stock]))

    def _sum_card(self, role: int, rank: int, unseen: int, others: int) -> int:
        """An uncovered card's role, and what it adds to the others of its rank in the supply."""
        before, after = SUPPLY[unseen, others], SUPPLY[unseen, others + 1]
        row = self._network.site_row
        return row(role, rank) + row(after, rank) - row(before, rank)


@cache
def trained(wraps: bool) -> TriPeaksNetwork:
    weights = load_weights(__package__, "wrap" if wraps else "nowrap", design(wraps))
    return TriPeaksNetwork(weights, wraps=wraps)
