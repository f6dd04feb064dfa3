"""`game.tripeaks.hint.runs` once more, in arrays that Numba can compile.

Boards are numbered as in `game.tripeaks.boards`, and ranks run from 0 to 12.
"""

import math
from typing import NamedTuple

import numpy as np

from game.tripeaks import boards
from game.tripeaks.hint import features
from game.tripeaks.hint.features import MOST_GLIMPSED
from game.tripeaks.hint.runs import RANKS, UNKNOWN
from game.tripeaks.position import PLACES

from .compiling import Floats, Ints, compiled
from .model import (
    RANK_COUNT,
    RANK_START,
    SAMPLE_SIZE,
    TABLE_COUNT,
    TABLE_START,
    FloatWeights,
    Layers,
    forward,
)

BOARD, TOP, GLIMPSES, PLAN = RUN_COLUMNS = range(4)
"""A run is a row. GLIMPSES has two bits for each rank; PLAN is the row of the run's plan."""

_PLACE, _KNOWN_FEATURE, _UNKNOWN_FEATURE = range(3)
_CLEARED = boards.COUNT - 1
_MOST_RUNS = 400
_STEP = np.array(boards.STEP)
_STOCK = np.array(list(features.STOCK.values()))
_SUPPLY = np.array(list(features.SUPPLY.values())).reshape(5, 5)
_GLIMPSE = np.array(list(features.GLIMPSE.values())).reshape(2, MOST_GLIMPSED)


class RunTable(NamedTuple):
    """The shape of every board, the cards of one game, and room to list its runs."""

    wraps: bool
    free_count: Ints
    free: Ints
    feature_count: Ints
    features: Ints
    known: Ints
    unseen: Ints
    uncovered: Ints
    runs: Ints
    chances: Floats
    sample: Ints


def new_table(*, wraps: bool) -> RunTable:
    table = RunTable(
        wraps=wraps,
        free_count=np.zeros(boards.COUNT, np.int16),
        free=np.zeros((boards.COUNT, 10, 3), np.int16),
        feature_count=np.zeros(boards.COUNT, np.int16),
        features=np.zeros((boards.COUNT, 20), np.int16),
        known=np.zeros(len(PLACES), np.int64),
        unseen=np.zeros(RANKS, np.int64),
        uncovered=np.zeros(RANKS, np.int64),
        runs=np.zeros((_MOST_RUNS, len(RUN_COLUMNS)), np.int64),
        chances=np.zeros(_MOST_RUNS, np.float32),
        sample=np.zeros(SAMPLE_SIZE, np.int64),
    )
    masks = {0: (1 << len(PLACES)) - 1}
    for board in range(boards.COUNT):
        shape = features.shape_of(masks[board])
        table.free_count[board], table.feature_count[board] = map(len, shape)
        table.features[board, : len(shape.features)] = shape.features
        for at, free in enumerate(shape.free):
            table.free[board, at] = free
            masks[board + boards.STEP[free.place]] = masks[board] ^ 1 << free.place
    return table


@compiled
def unknown_places(table: RunTable, board: int) -> tuple[int, int]:
    """The cards just turned up, which are two at most; -1 for none."""
    first = second = -1
    for at in range(table.free_count[board]):
        place = table.free[board, at, _PLACE]
        if table.known[place] == UNKNOWN:
            first, second = place, first
    return first, second


@compiled
def _list_runs(table: RunTable, board: int, top: int) -> int:
    runs = table.runs
    runs[0, BOARD], runs[0, TOP], runs[0, GLIMPSES], runs[0, PLAN] = board, top, 0, 0
    count, parent = 1, 0
    while parent < count:
        board, top = runs[parent, BOARD], runs[parent, TOP]
        for at in range(table.free_count[board]):
            place = table.free[board, at, _PLACE]
            rank = table.known[place]
            gap = abs(rank - top)
            if rank == UNKNOWN or not (gap == 1 or (table.wraps and gap == RANKS - 1)):
                continue
            after = board + _STEP[place]
            unknown = 0
            for other in range(table.free_count[after]):
                unknown += table.known[table.free[after, other, _PLACE]] == UNKNOWN
            glimpses = runs[parent, GLIMPSES] & ~(3 << 2 * rank)
            glimpses |= min(unknown, MOST_GLIMPSED) << 2 * rank
            is_new = count < _MOST_RUNS
            for other in range(parent + 1, count):
                if (runs[other, BOARD], runs[other, TOP], runs[other, GLIMPSES]) == (
                    after,
                    rank,
                    glimpses,
                ):
                    is_new = False
            if is_new:
                runs[count, BOARD], runs[count, TOP], runs[count, GLIMPSES] = after, rank, glimpses
                runs[count, PLAN] = runs[parent, PLAN] if runs[parent, GLIMPSES] else count
                count += 1
        parent += 1
    return count


@compiled
def _add_rank_feature(sample: Ints, feature: int, rank: int) -> None:
    at = RANK_START + 2 * sample[RANK_COUNT]
    sample[at], sample[at + 1] = feature, rank
    sample[RANK_COUNT] += 1


@compiled
def _add_table_feature(sample: Ints, feature: int) -> None:
    sample[TABLE_START + sample[TABLE_COUNT]] = feature
    sample[TABLE_COUNT] += 1


@compiled
def describe(table: RunTable, run: Ints, stock: int, sample: Ints) -> None:
    board = run[BOARD]
    sample[TABLE_COUNT] = sample[RANK_COUNT] = 0
    _add_table_feature(sample, _STOCK[stock])
    for at in range(table.feature_count[board]):
        _add_table_feature(sample, table.features[board, at])
    for at in range(table.free_count[board]):
        rank = table.known[table.free[board, at, _PLACE]]
        if rank == UNKNOWN:
            _add_table_feature(sample, table.free[board, at, _UNKNOWN_FEATURE])
        else:
            _add_rank_feature(sample, table.free[board, at, _KNOWN_FEATURE], rank)
            table.uncovered[rank] += 1
    for rank in range(RANKS):
        _add_rank_feature(sample, _SUPPLY[table.unseen[rank], table.uncovered[rank]], rank)
        table.uncovered[rank] = 0
        glimpsed = run[GLIMPSES] >> 2 * rank & 3
        if glimpsed:
            _add_rank_feature(sample, _GLIMPSE[int(rank == run[TOP]), glimpsed - 1], rank)


@compiled
def chance_of(weights: FloatWeights, layers: Layers, sample: Ints, wraps: bool) -> float:
    """Never quite 0 or 1, which stand for a game that is over."""
    return 1 / (1 + math.exp(-min(max(forward(weights, sample, wraps, layers), -15), 15)))


@compiled
def appraise(
    weights: FloatWeights, layers: Layers, table: RunTable, board: int, top: int, stock: int
) -> tuple[int, int]:
    """Lists the runs and their chances. Returns the row of the best, and the count of rows."""
    runs, chances = table.runs, table.chances
    count = _list_runs(table, board, top)
    best = 0
    for at in range(count):
        if runs[at, BOARD] == _CLEARED:
            chances[at] = 1
        elif stock or runs[at, GLIMPSES]:
            describe(table, runs[at], stock, table.sample)
            chances[at] = chance_of(weights, layers, table.sample, table.wraps)
        else:
            chances[at] = 0
        if chances[at] > chances[best]:
            best = at
    return best, count
