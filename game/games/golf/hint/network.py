"""The network that scores the end of a run in the columns."""

from functools import cache, lru_cache

from ....learning.design import Design
from ....learning.weights import Weights, load_weights
from ...streaks.hint.network import StreakNetwork, design_on_ranks
from ...streaks.hint.sight import RANKS, Run, Sight
from ...streaks.rules import StreakGame
from ..rules import COLUMNS, HEIGHT, Golf
from .features import CARDS_LEFT, COLUMN, DEAD_SUPPLY, OF_RANKS, OF_TABLE, STOCK, SUPPLY, of_column


def design(game: StreakGame) -> Design:
    return design_on_ranks(OF_RANKS, OF_TABLE, wraps=game.wraps)


class GolfNetwork(StreakNetwork):
    def __init__(self, game: StreakGame, weights: Weights) -> None:
        super().__init__(design(game), weights, SUPPLY, STOCK)
        self._game = game
        self._column_rows = lru_cache(maxsize=128)(self._sum_column)
        self._rows_with_supply = lru_cache(maxsize=512)(self._sum_with_supply)

    def log_odds(self, sight: Sight, run: Run) -> float:
        network, unseen = self._network, sight.unseen
        rows = self._supply_rows(unseen, sight.stock)
        rows += network.table_row(CARDS_LEFT[run.board.bit_count()])
        uncovered = [0] * RANKS
        for place in COLUMNS.free(run.board):
            column, rank = sight.ranks[place - place % HEIGHT : place + 1], sight.ranks[place]
            rows += self._rows_with_supply(column, unseen[rank], uncovered[rank])
            uncovered[rank] += 1
        for dead in self._game.dead_ranks:
            rows += network.site_row(DEAD_SUPPLY[unseen[dead - 1]], dead - 1)
        return network.log_odds(rows)

    def _sum_column(self, column: tuple[int, ...]) -> int:
        rows = (self._network.site_row(*feature) for feature in of_column(self._game, column[::-1]))
        return sum(rows, self._network.table_row(COLUMN[len(column)]))

    def _sum_with_supply(self, column: tuple[int, ...], unseen: int, others: int) -> int:
        return self._column_rows(column) + self._added_to_supply(column[-1], unseen, others)


def network_name(game: StreakGame) -> str:
    return game.name.removesuffix("-open").replace("-", "_")


@cache
def trained(game: StreakGame) -> GolfNetwork:
    return GolfNetwork(game, load_weights(Golf, network_name(game), design(game)))
