"""The network that scores the end of a run on the peaks."""

from functools import cache, lru_cache

from ....learning.design import Design
from ....learning.weights import Weights, load_weights
from ...streaks.hint.features import gap_between
from ...streaks.hint.network import StreakNetwork, design_on_ranks
from ...streaks.hint.sight import RANKS, UNKNOWN, Run, Sight
from ...streaks.rules import StreakGame
from ..rules import TriPeaks
from .features import GLIMPSE, NEAR, OF_RANKS, OF_TABLE, PAIR, STOCK, SUPPLY, shape_of


def design(wraps: bool) -> Design:
    return design_on_ranks(OF_RANKS, OF_TABLE, wraps=wraps)


class TriPeaksNetwork(StreakNetwork):
    def __init__(self, weights: Weights, *, wraps: bool) -> None:
        super().__init__(design(wraps), weights, SUPPLY, STOCK)
        self._board_rows = lru_cache(maxsize=256)(self._sum_board)

    def log_odds(self, sight: Sight, run: Run) -> float:
        network, unseen, wraps = self._network, sight.unseen, sight.game.wraps
        rows = self._board_rows(run.board) + self._supply_rows(unseen, sight.stock)
        shape, uncovered = shape_of(run.board), [0] * RANKS
        for place, known, unknown in shape.free:
            rank = sight.ranks[place]
            if rank == UNKNOWN:
                rows += network.table_row(unknown)
            else:
                rows += network.site_row(known, rank)
                rows += self._added_to_supply(rank, unseen[rank], uncovered[rank])
                uncovered[rank] += 1
        for left, right, cards_beneath in shape.pairs:
            one, other = sight.ranks[left], sight.ranks[right]
            if UNKNOWN not in (one, other) and (gap := gap_between(one, other, wraps)) < NEAR:
                pair = PAIR[gap, cards_beneath]
                rows += network.site_row(pair, one) + network.site_row(pair, other)
        for rank, count in run.glimpses:
            rows += network.site_row(GLIMPSE[rank == run.top, count], rank)
        return network.log_odds(rows)

    def _sum_board(self, board: int) -> int:
        return sum(map(self._network.table_row, shape_of(board).features))


@cache
def trained(game: StreakGame) -> TriPeaksNetwork:
    weights = load_weights(TriPeaks, "wrap" if game.wraps else "nowrap", design(game.wraps))
    return TriPeaksNetwork(weights, wraps=game.wraps)
