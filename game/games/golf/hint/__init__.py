"""The hint of `game.games.streaks`, in the columns.

`network` estimates a streak's chance, and `reasons` has what there is to say only here. Before the
network is asked, `is_short` may prove by counting that the streak would lose.
"""

from functools import cache, lru_cache

from ...streaks.hint import StreakHint
from ...streaks.hint.search import LookAhead, StreakSearch
from ...streaks.hint.sight import RANKS, Sight, takers
from ...streaks.rules import StreakGame
from .network import trained
from .reasons import REASONS

_NO_RANK = RANKS


def is_short(sight: Sight, board: int) -> bool:
    """Whether no order of the stock can win, once a streak has left this board.

    Every card must go on another, and each carries only one. Sevens go on sixes and eights. Sevens
    and nines together go on sixes, eights and tens, and so on. The game is lost if any such row of
    ranks has more cards in the columns than there are left for them to go on.
    """
    held = [(board & mask).bit_count() for mask in _places_by_rank(sight.ranks)]
    supply = [count + unseen for count, unseen in zip(held, sight.unseen, strict=True)] + [0]
    spare, shared = 0, _NO_RANK  # The least that is over in any row up to here, and its last rank.
    for below, rank, above in _rows(sight.game):
        from_below = min(spare, supply[below]) if below == shared else supply[below]
        spare, shared = from_below + supply[above] - held[rank], above
        if spare < 0:
            return True
    return False


@lru_cache(maxsize=64)
def _places_by_rank(ranks: tuple[int, ...]) -> list[int]:
    return [sum(1 << at for at, one in enumerate(ranks) if one == rank) for rank in range(RANKS)]


@cache
def _rows(game: StreakGame) -> list[tuple[int, int, int]]:
    """Every second rank, between those that it goes on. Twice round, since a row may wrap."""

    def taker(rank: int, step: int) -> int:
        other = (rank + step) % RANKS
        return other if other in takers(game, rank) else _NO_RANK

    ranks = (2 * count % RANKS for count in range(2 * RANKS))
    return [(taker(rank, -1), rank, taker(rank, 1)) for rank in ranks]


# With every card in view the network misses much, and looking ahead is worth about eight points.
_LOOK_AHEAD = LookAhead(exact_up_to=4, close_calls=((35, 0.15),), most_rivals=5, close_share=0.6)

HINT = StreakHint(StreakSearch(trained, _LOOK_AHEAD, is_short), REASONS)
advise = HINT.advise
