"""`game.tripeaks.hint.runs` once more, in arrays that Numba can compile.

Boards are numbered as in `game.tripeaks.boards`, and ranks run from 0 to 12.
"""

from typing import NamedTuple

import numpy as np

from game.learning import network as runtime
from game.tripeaks import boards
from game.tripeaks.hint import features
from game.tripeaks.hint.features import MOST_GLIMPSED
from game.tripeaks.hint.runs import RANKS, UNKNOWN
from game.tripeaks.position import PLACES, ROWS
from tools.training.compiling import Floats, Integers, compiled, inner_loop
from tools.training.scorer import Scorer, hold, log_odds, site_input, table_input

BOARD, TOP, GLIMPSES, PLAN, _RUN_COLUMNS = range(5)
"""A run is a row. GLIMPSES has two bits for each rank; PLAN is the row of the run's plan."""

_PLACE, _KNOWN_FEATURE, _UNKNOWN_FEATURE = range(3)
_CLEARED = boards.COUNT - 1
_MOST_RUNS = 400
_END = -1
_PLACE_COUNT = len(PLACES)
_STEP = np.array(boards.STEP)
_STOCK = np.array(list(features.STOCK.values()))
_SUPPLY = np.array(list(features.SUPPLY.values())).reshape(5, 5)
_GLIMPSE = np.array(list(features.GLIMPSE.values())).reshape(2, MOST_GLIMPSED)
_chance_of = inner_loop(runtime.chance_of)


def _shapes() -> tuple[Integers, Integers]:
    """`features.shape_of` for every board. Each list is padded with _END."""
    free = np.full((boards.COUNT, len(ROWS[-1]) + 1, 3), _END, np.int16)
    table = np.full((boards.COUNT, ROWS[-1].start + 3), _END, np.int16)
    masks = {0: (1 << _PLACE_COUNT) - 1}
    for board in range(_CLEARED):
        shape = features.shape_of(masks[board])
        free[board, : len(shape.free)], table[board, : len(shape.features)] = shape
        for place, _, _ in shape.free:
            masks[board + boards.STEP[place]] = masks[board] ^ 1 << place
    return free, table


_FREE, _BOARD_FEATURES = _shapes()


class Seen(NamedTuple):
    """The cards of one game as the player knows them, and room to list its runs."""

    wraps: bool
    ranks: Integers
    unseen: Integers
    runs: Integers
    chances: Floats
    counts: Integers
    uncovered: Integers


@compiled
def nothing_seen(scorer: Scorer, wraps: bool) -> Seen:
    return Seen(
        wraps,
        np.full(_PLACE_COUNT, UNKNOWN),
        np.full(RANKS, 4),
        np.zeros((_MOST_RUNS, _RUN_COLUMNS), np.int64),
        np.zeros(_MOST_RUNS, np.float32),
        np.zeros_like(scorer.counts),
        np.zeros(RANKS, np.int64),
    )


@inner_loop
def unknown_places(seen: Seen, board: int) -> tuple[int, int, int]:
    """How many unknown cards lie uncovered, and the places of two; -1 for none."""
    count, first, second = 0, -1, -1
    for place in _FREE[board, :, _PLACE]:
        if place == _END:
            break
        if seen.ranks[place] == UNKNOWN:
            count, first, second = count + 1, place, first
    return count, first, second


@inner_loop
def _list_runs(seen: Seen, board: int, top: int) -> int:
    runs = seen.runs
    runs[0, BOARD], runs[0, TOP], runs[0, GLIMPSES], runs[0, PLAN] = board, top, 0, 0
    count, parent = 1, 0
    while parent < count:
        board, top = runs[parent, BOARD], runs[parent, TOP]
        for place in _FREE[board, :, _PLACE]:
            if place == _END or count == _MOST_RUNS:
                break
            rank = seen.ranks[place]
            gap = abs(rank - top)
            if rank == UNKNOWN or not (gap == 1 or (seen.wraps and gap == RANKS - 1)):
                continue
            after = board + _STEP[place]
            glimpses = runs[parent, GLIMPSES] & ~(3 << 2 * rank)
            glimpses |= min(unknown_places(seen, after)[0], MOST_GLIMPSED) << 2 * rank
            for other in runs[parent + 1 : count]:
                if (other[BOARD], other[TOP], other[GLIMPSES]) == (after, rank, glimpses):
                    break
            else:
                runs[count, BOARD], runs[count, TOP], runs[count, GLIMPSES] = after, rank, glimpses
                runs[count, PLAN] = runs[parent, PLAN] if runs[parent, GLIMPSES] else count
                count += 1
        parent += 1
    return count


@inner_loop
def describe(scorer: Scorer, seen: Seen, run: Integers, stock: int) -> None:
    """Makes the scorer hold a run's features."""
    board, counts, uncovered = run[BOARD], seen.counts, seen.uncovered
    counts[:], uncovered[:] = 0, 0
    counts[table_input(scorer, _STOCK[stock])] += 1
    for feature in _BOARD_FEATURES[board]:
        if feature == _END:
            break
        counts[table_input(scorer, feature)] += 1
    for free in _FREE[board]:
        if free[_PLACE] == _END:
            break
        rank = seen.ranks[free[_PLACE]]
        if rank == UNKNOWN:
            counts[table_input(scorer, free[_UNKNOWN_FEATURE])] += 1
        else:
            counts[site_input(scorer, free[_KNOWN_FEATURE], rank)] += 1
            uncovered[rank] += 1
    for rank in range(RANKS):
        counts[site_input(scorer, _SUPPLY[seen.unseen[rank], uncovered[rank]], rank)] += 1
        glimpsed = run[GLIMPSES] >> 2 * rank & 3
        if glimpsed:
            counts[site_input(scorer, _GLIMPSE[int(rank == run[TOP]), glimpsed - 1], rank)] += 1
    hold(scorer, counts)


@inner_loop
def appraise(scorer: Scorer, seen: Seen, board: int, top: int, stock: int) -> tuple[int, int]:
    """Lists the runs and their chances. Returns the row of the best, and the count of rows."""
    runs, chances = seen.runs, seen.chances
    best, count = 0, _list_runs(seen, board, top)
    for at in range(count):
        if runs[at, BOARD] == _CLEARED:
            chances[at] = 1
        elif stock or runs[at, GLIMPSES]:
            describe(scorer, seen, runs[at], stock)
            chances[at] = _chance_of(log_odds(scorer))
        else:
            chances[at] = 0
        if chances[at] > chances[best]:
            best = at
    return best, count
