"""What the network of any tableau is told: each rank's supply, and amounts such as the stock."""

from collections.abc import Mapping
from itertools import product
from math import sqrt

from ....learning.design import Features, Traits
from .sight import RANKS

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
        f"uncovered_{min(uncovered, 3)}": COARSE * (uncovered > 0),
        f"unseen_{min(unseen, 3)}_uncovered_{min(uncovered, 2)}": FINE,
    }


def _ramps(name: str, share: float, count: int) -> Traits:
    """A number from 0 to 1 as ramps that rise one after the other."""
    return {f"{name}_{at}": min(max(share * count - at, 0), 1) - 0.5 for at in range(count)}
