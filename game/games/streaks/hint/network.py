"""What the networks that score the end of a streak have in common.

Each is told every rank's supply, and amounts such as the stock. Their sites are the ranks. Each has
two blocks, which see the ranks within REACH: one looks up the ranks, and its mirror image down,
since up is as good as down.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import product
from math import sqrt

from ....network import EXACT, BlockLink, Design, Features, Network, Traits, Weights
from .sight import RANKS, Sight, Streak

COARSE, FINE = 0.5, 0.3
"""The strength of a trait that fewer features share."""

Supply = Mapping[tuple[int, int], int]
"""A rank's feature, by how many of its cards are unseen and how many lie uncovered."""


def add_supply(of_ranks: Features) -> Supply:
    return of_ranks.add(product(range(5), range(5)), _of_supply)


def add_stock(of_table: Features, size: int) -> dict[int, int]:
    def traits(stock: int) -> Traits:
        share = stock / size
        ramps = {**_ramps("stock", share, 4), **_ramps("low_stock", sqrt(share), 8)}
        return {"bias": 1, **ramps, f"stock_of_{stock}": FINE}

    return of_table.add(range(size + 1), traits)


def add_amounts(of_table: Features, name: str, most: int, ramps: int) -> dict[int, int]:
    return of_table.add(range(most + 1), lambda count: _ramps(name, sqrt(count / most), ramps))


def gap_between(rank: int, other: int, wraps: bool) -> int:
    gap = abs(rank - other)
    return min(gap, RANKS - gap) if wraps else gap


def _of_supply(supply: tuple[int, int]) -> Traits:
    unseen, uncovered = supply
    return {
        "unseen": unseen / 2 - 0.5,
        f"unseen_{unseen}": COARSE,
        f"uncovered_{min(uncovered, 3)}": COARSE if uncovered else 0,
        f"unseen_{min(unseen, 3)}_uncovered_{min(uncovered, 2)}": FINE,
    }


def _ramps(name: str, share: float, count: int) -> Traits:
    """A number from 0 to 1 as ramps that rise one after the other."""
    return {f"{name}_{at}": min(max(share * count - at, 0), 1) - 0.5 for at in range(count)}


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
    """Sums of rows that many streaks have in common are remembered."""

    def __init__(
        self, design: Design, weights: Weights, supply: Supply, stock: Mapping[int, int]
    ) -> None:
        self._network, self._supply, self._stock = Network(design, weights), supply, stock
        self._supply_rows = lru_cache(maxsize=64)(self._sum_supply)
        self._supply_row = cache(self._row_of_supply)
        self._added_to_supply = cache(self._change_in_supply)

    @abstractmethod
    def log_odds(self, sight: Sight, streak: Streak) -> float:
        """Of a win by this streak."""

    def _sum_supply(self, unseen: tuple[float, ...], stock: int) -> int:
        """The stock, and every rank's supply as if no card were uncovered."""
        rows = (self._supply_row(rank, count, 0) for rank, count in enumerate(unseen))
        return sum(rows, self._network.table_row(self._stock[stock]))

    def _change_in_supply(self, rank: int, unseen: float, others: int) -> int:
        """By one more uncovered card of the rank."""
        return self._supply_row(rank, unseen, others + 1) - self._supply_row(rank, unseen, others)

    def _row_of_supply(self, rank: int, unseen: float, uncovered: int) -> int:
        return self._row_of_count(lambda count: self._supply[count, uncovered], unseen, rank)

    def _row_of_count(self, feature_of: Callable[[int], int], count: float, rank: int) -> int:
        """The network has learned whole counts. One that is only expected lies between two."""
        whole = int(count)
        if count == whole:
            return self._network.site_row(feature_of(whole), rank)
        fewer, more = feature_of(whole), feature_of(whole + 1)
        return self._network.site_row_between(fewer, more, count - whole, rank)
