"""What the networks that score the end of a run have in common.

Their sites are the ranks. Each has two blocks, which see the ranks within REACH: one looks up the
ranks, and its mirror image down, since up is as good as down.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache

from ....learning.design import EXACT, BlockLink, Design, Features
from ....learning.network import Network
from ....learning.weights import Weights
from .features import Supply
from .sight import RANKS, Run, Sight

REACH = 3


def design_on_ranks(of_ranks: Features, of_table: Features, *, wraps: bool) -> Design:
    def links(rank: int) -> list[BlockLink]:
        return [
            BlockLink(
                2 * ((rank + offset) % RANKS) + mirrored, REACH + (-offset if mirrored else offset)
            )
            for offset in range(-REACH, REACH + 1)
            for mirrored in (False, True)
            if wraps or 0 <= rank + offset < RANKS
        ]

    return Design(of_ranks, of_table, [links(rank) for rank in range(RANKS)], EXACT)


class StreakNetwork(ABC):
    """Sums of rows that many runs have in common are remembered."""

    def __init__(
        self, design: Design, weights: Weights, supply: Supply, stock: Mapping[int, int]
    ) -> None:
        self._network, self._supply, self._stock = Network(design, weights), supply, stock
        self._supply_rows = lru_cache(maxsize=64)(self._sum_supply)
        self._added_to_supply = cache(self._change_in_supply)

    @abstractmethod
    def log_odds(self, sight: Sight, run: Run) -> float:
        """Of a win by this run."""

    def _sum_supply(self, unseen: tuple[int, ...], stock: int) -> int:
        """The stock, and every rank's supply as if no card were uncovered."""
        row = self._network.site_row
        rows = (row(self._supply[count, 0], rank) for rank, count in enumerate(unseen))
        return sum(rows, self._network.table_row(self._stock[stock]))

    def _change_in_supply(self, rank: int, unseen: int, others: int) -> int:
        """By one more uncovered card of the rank."""
        before, after = self._supply[unseen, others], self._supply[unseen, others + 1]
        return self._network.site_row(after, rank) - self._network.site_row(before, rank)
