"""`game.games.golf.hint.network` once more, for Numba."""

from game.games.golf.hint import network
from game.games.golf.hint.network import NEAR
from game.games.golf.rules import HEIGHT
from game.games.streaks.hint.network import gap_between
from game.games.streaks.hint.sight import RANKS
from tools.training.compiling import Integers, by_key, inner_loop
from tools.training.scorer import Scorer, hold, site_input, table_input

from .compiled_runs import BOARD, END, Seen

_SUPPLY, _CARD, _PAIR = by_key(network.SUPPLY), by_key(network.CARD), by_key(network.PAIR)
_DEAD_CARD, _DEAD_SUPPLY = map(by_key, (network.DEAD_CARD, network.DEAD_SUPPLY))
_STOCK, _CARDS_LEFT, _COLUMN = map(by_key, (network.STOCK, network.CARDS_LEFT, network.COLUMN))
_gap_between = inner_loop(gap_between)


@inner_loop
def describe(scorer: Scorer, seen: Seen, run: Integers, stock: int) -> None:
    counts, uncovered, cards = seen.counts, seen.uncovered, 0
    counts[:], uncovered[:] = 0, 0
    for place in seen.rules.free[run[BOARD]]:
        if place == END:
            break
        cards += _count_column(scorer, seen, place)
        uncovered[seen.ranks[place]] += 1
    counts[table_input(scorer, _STOCK[stock])] += 1
    counts[table_input(scorer, _CARDS_LEFT[cards])] += 1
    for rank in range(RANKS):
        counts[site_input(scorer, _SUPPLY[seen.unseen[rank], uncovered[rank]], rank)] += 1
        if not seen.rules.followers[rank]:
            counts[site_input(scorer, _DEAD_SUPPLY[seen.unseen[rank]], rank)] += 1
    hold(scorer, counts)


@inner_loop
def _count_column(scorer: Scorer, seen: Seen, uncovered: int) -> int:
    """Counts the features of the column that ends at this place, and gives its height."""
    counts, height = seen.counts, uncovered % HEIGHT + 1
    counts[table_input(scorer, _COLUMN[height])] += 1
    for upper in range(height):
        rank = seen.ranks[uncovered - upper]
        counts[site_input(scorer, _CARD[upper, height - upper - 1], rank)] += 1
        if not seen.rules.followers[rank]:
            counts[site_input(scorer, _DEAD_CARD[upper], rank)] += 1
        for lower in range(upper + 1, height):
            other = seen.ranks[uncovered - lower]
            gap = _gap_between(rank, other, seen.rules.wraps)
            if gap < NEAR:
                between, depth = min(lower - upper - 1, NEAR - 1), min(upper, NEAR - 1)
                counts[site_input(scorer, _PAIR[1, gap, between, depth], rank)] += 1
                counts[site_input(scorer, _PAIR[0, gap, between, depth], other)] += 1
    return height
