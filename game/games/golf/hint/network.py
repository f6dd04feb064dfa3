"""The network that scores the columns which a streak leaves, and what it is told about them.

A feature belongs to one of the 13 ranks, or to the table as a whole. A card's *depth* is how many
cards lie on it.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, product

from ....network import Design, Features, Traits, Weights, load_weights
from ...streaks.hint.network import (
    COARSE,
    FINE,
    StreakNetwork,
    add_amounts,
    add_stock,
    add_supply,
    design_on_ranks,
    gap_between,
)
from ...streaks.hint.sight import RANKS, Sight, Streak
from ...streaks.rules import StreakGame
from ..rules import COLUMNS, HEIGHT, Golf

NEAR = 3
"""Gaps between ranks, distances in a column and depths are told apart only below this."""


def _of_card(card: tuple[int, int]) -> Traits:
    depth, beneath = card
    return {
        "card": 1,
        "cards_beneath": beneath / 4,
        f"depth_{depth}": COARSE,
        f"depth_{depth}_over_{beneath}": FINE,
    }


def _of_pair(pair: tuple[bool, int, int, int]) -> Traits:
    is_upper, gap, between, depth = pair
    name = f"over_gap_{gap}" if is_upper else f"under_gap_{gap}"
    traits = {name: FINE, f"{name}_with_{between}_between": COARSE}
    return traits if between else traits | {f"{name}_at_{depth}": FINE}


def _of_dead_card(depth: int) -> Traits:
    uncovered = 0 if depth else FINE
    return {"dead_card": 1, "dead_card_depth": depth / 4, "dead_card_uncovered": uncovered}


def _of_dead_supply(unseen: int) -> Traits:
    return {"dead_rank": 1, "dead_unseen": unseen / 2, "dead_any_unseen": COARSE if unseen else 0}


OF_RANKS, OF_TABLE = Features(), Features()

SUPPLY = add_supply(OF_RANKS)
CARD = OF_RANKS.add(
    ((depth, beneath) for depth in range(HEIGHT) for beneath in range(HEIGHT - depth)), _of_card
)
"""A card of the rank, by its depth and by how many cards lie under it."""
PAIR = OF_RANKS.add(product((False, True), range(NEAR), range(NEAR), range(NEAR)), _of_pair)
"""One of two cards in a column that may come into the same streak. By whether it is the upper one,
the gap between their ranks, how many cards lie between them, and the upper one's depth."""
DEAD_CARD = OF_RANKS.add(range(HEIGHT), _of_dead_card)
"""A card on which nothing goes, by its depth."""
DEAD_SUPPLY = OF_RANKS.add(range(5), _of_dead_supply)
"""How many such cards are unseen."""

STOCK = add_stock(OF_TABLE, COLUMNS.stock_size)
CARDS_LEFT = add_amounts(OF_TABLE, "left", len(COLUMNS.places), ramps=8)
COLUMN = OF_TABLE.add(range(1, HEIGHT + 1), lambda height: {f"column_of_{height}": FINE})


def of_column(game: StreakGame, ranks: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each feature with its rank. The ranks are by depth."""
    for depth, rank in enumerate(ranks):
        yield CARD[depth, len(ranks) - depth - 1], rank
        if rank + 1 in game.dead_ranks:
            yield DEAD_CARD[depth], rank
    for upper, lower in combinations(range(len(ranks)), 2):
        if (gap := gap_between(ranks[upper], ranks[lower], game.wraps)) < NEAR:
            between, depth = min(lower - upper - 1, NEAR - 1), min(upper, NEAR - 1)
            yield PAIR[True, gap, between, depth], ranks[upper]
            yield PAIR[False, gap, between, depth], ranks[lower]


def design(game: StreakGame) -> Design:
    return design_on_ranks(OF_RANKS, OF_TABLE, wraps=game.wraps)


class GolfNetwork(StreakNetwork):
    def __init__(self, game: StreakGame, weights: Weights) -> None:
        super().__init__(design(game), weights, SUPPLY, STOCK)
        self._game = game
        self._dead_supply_row = cache(partial(self._row_of_count, DEAD_SUPPLY.__getitem__))
        self._column_rows = lru_cache(maxsize=128)(self._sum_column)
        self._rows_with_supply = lru_cache(maxsize=512)(self._sum_with_supply)

    def log_odds(self, sight: Sight, streak: Streak) -> float:
        network, unseen = self._network, sight.to_come
        rows = self._supply_rows(unseen, sight.stock)
        rows += network.table_row(CARDS_LEFT[streak.board.bit_count()])
        uncovered = [0] * RANKS
        for place in COLUMNS.free(streak.board):
            column, rank = sight.ranks[place - place % HEIGHT : place + 1], sight.ranks[place]
            rows += self._rows_with_supply(column, unseen[rank], uncovered[rank])
            uncovered[rank] += 1
        for dead in self._game.dead_ranks:
            rows += self._dead_supply_row(unseen[dead - 1], dead - 1)
        return network.log_odds(rows)

    def _sum_column(self, column: tuple[int, ...]) -> int:
        rows = (self._network.site_row(*feature) for feature in of_column(self._game, column[::-1]))
        return sum(rows, self._network.table_row(COLUMN[len(column)]))

    def _sum_with_supply(self, column: tuple[int, ...], unseen: float, others: int) -> int:
        return self._column_rows(column) + self._added_to_supply(column[-1], unseen, others)


def network_name(game: StreakGame) -> str:
    return game.name.removesuffix("-open").replace("-", "_")


@cache
def trained(game: StreakGame) -> GolfNetwork:
    return GolfNetwork(game, load_weights(Golf, network_name(game), design(game)))
