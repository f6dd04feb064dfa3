"""`game.games.tripeaks.hint.network` once more, for Numba."""

import numpy as np

from game.games.streaks.boards import numbering_of
from game.games.streaks.hint.network import gap_between
from game.games.streaks.hint.sight import RANKS, UNKNOWN
from game.games.tripeaks.hint import network
from game.games.tripeaks.rules import PEAKS, PLACES, ROWS
from tools.training.compiling import Integers, by_key, inner_loop
from tools.training.scorer import Scorer, hold, site_input, table_input

from .compiled_runs import BOARD, END, GLIMPSES, TOP, Seen

_PLACE, _KNOWN_FEATURE, _UNKNOWN_FEATURE = range(3)
_LEFT, _RIGHT, _CARDS_BENEATH = range(3)
_STOCK = by_key(network.STOCK)
_SUPPLY, _GLIMPSE = by_key(network.SUPPLY), by_key(network.GLIMPSE)
_PAIR = by_key(network.PAIR)
_gap_between = inner_loop(gap_between)


def _shapes() -> tuple[Integers, Integers, Integers]:
    """`network.shape_of` for every board."""
    numbering = numbering_of(PEAKS)
    free = np.full((numbering.cleared + 1, len(ROWS[-1]) + 1, 3), END, np.int16)
    pairs = np.full(free.shape, END, np.int8)
    table = np.full((numbering.cleared + 1, ROWS[-1].start + 3), END, np.int16)
    arrays: tuple[Integers, Integers, Integers] = free, pairs, table
    masks = {0: (1 << len(PLACES)) - 1}
    for board in range(numbering.cleared):
        shape = network.shape_of(masks[board])
        for array, part in zip(arrays, shape, strict=True):
            if part:
                array[board, : len(part)] = np.array(part)
        for place, _, _ in shape.free:
            masks[board + numbering.step[place]] = masks[board] ^ 1 << place
    return arrays


_FREE, _PAIRS, _BOARD_FEATURES = _shapes()


@inner_loop
def describe(scorer: Scorer, seen: Seen, run: Integers, stock: int) -> None:
    board, counts, uncovered = run[BOARD], seen.counts, seen.uncovered
    counts[:], uncovered[:] = 0, 0
    counts[table_input(scorer, _STOCK[stock])] += 1
    for feature in _BOARD_FEATURES[board]:
        if feature == END:
            break
        counts[table_input(scorer, feature)] += 1
    for free in _FREE[board]:
        if free[_PLACE] == END:
            break
        rank = seen.ranks[free[_PLACE]]
        if rank == UNKNOWN:
            counts[table_input(scorer, free[_UNKNOWN_FEATURE])] += 1
        else:
            counts[site_input(scorer, free[_KNOWN_FEATURE], rank)] += 1
            uncovered[rank] += 1
    for pair in _PAIRS[board]:
        if pair[_LEFT] == END:
            break
        one, other = seen.ranks[pair[_LEFT]], seen.ranks[pair[_RIGHT]]
        gap = _gap_between(one, other, seen.rules.wraps)
        if UNKNOWN not in (one, other) and gap < network.NEAR:
            counts[site_input(scorer, _PAIR[gap, pair[_CARDS_BENEATH]], one)] += 1
            counts[site_input(scorer, _PAIR[gap, pair[_CARDS_BENEATH]], other)] += 1
    for rank in range(RANKS):
        counts[site_input(scorer, _SUPPLY[seen.unseen[rank], uncovered[rank]], rank)] += 1
        glimpsed = run[GLIMPSES] >> 2 * rank & 3
        if glimpsed:
            counts[site_input(scorer, _GLIMPSE[int(rank == run[TOP]), glimpsed], rank)] += 1
    hold(scorer, counts)
