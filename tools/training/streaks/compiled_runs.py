"""`game.games.streaks.hint.sight` once more, in arrays that Numba can compile.

Boards are numbered as in `game.games.streaks.boards`, and ranks run from 0 to 12.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from game import network as runtime
from game.games.streaks.boards import numbering_of
from game.games.streaks.hint.sight import MOST_GLIMPSED, RANKS, UNKNOWN, followers
from game.games.streaks.rules import StreakGame, Tableau
from tools.training.compiling import Floats, Integers, compiled, inner_loop
from tools.training.scorer import Scorer, log_odds

BOARD, TOP, GLIMPSES, PLAN, _RUN_COLUMNS = range(5)
"""A run is a row. GLIMPSES has two bits for each rank; PLAN is the row of the run's plan."""

END = -1
"""Pads a list in an array."""

_MOST_RUNS = 400
_chance_of = inner_loop(runtime.chance_of)

Describer = Callable[[Scorer, "Seen", Integers, int], None]
"""Makes the scorer hold the features of a run, with so many cards in the stock."""


class RuleArrays(NamedTuple):
    describe: Describer
    wraps: bool
    followers: Integers
    """By the top's rank, a bit for each rank that goes on it."""
    step: Integers
    free: Integers
    """By board, its uncovered places."""
    first_face_up: int
    """From this place on, the cards are dealt face up."""


def rule_arrays(game: StreakGame, describe: Describer) -> RuleArrays:
    tableau = game.tableau
    return RuleArrays(
        describe,
        game.wraps,
        np.array([sum(1 << rank for rank in followers(game, top)) for top in range(RANKS)]),
        np.array(numbering_of(tableau).step),
        _free_places(tableau),
        0 if tableau.is_face_up else tableau.covers.index(()),
    )


@cache
def _free_places(tableau: Tableau) -> Integers:
    numbering = numbering_of(tableau)
    count = numbering.cleared + 1
    free = np.full((count, tableau.covers.count(()) + 1), END, np.int8)
    lengths = np.zeros(count, int)
    for place, boards in enumerate(numbering.uncovered):
        packed = np.frombuffer(boards.to_bytes(count // 8 + 1, "little"), np.uint8)
        numbers = np.flatnonzero(np.unpackbits(packed, bitorder="little"))
        free[numbers, lengths[numbers]] = place
        lengths[numbers] += 1
    return free


class Seen(NamedTuple):
    """The cards of one game as the player knows them, and room to list its runs."""

    rules: RuleArrays
    ranks: Integers
    unseen: Integers
    runs: Integers
    chances: Floats
    counts: Integers
    uncovered: Integers


@compiled
def nothing_seen(scorer: Scorer, rules: RuleArrays) -> Seen:
    return Seen(
        rules,
        np.full(len(rules.step), UNKNOWN),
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
    for place in seen.rules.free[board]:
        if place == END:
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
        for place in seen.rules.free[board]:
            if place == END or count == _MOST_RUNS:
                break
            rank = seen.ranks[place]
            if rank == UNKNOWN or not seen.rules.followers[top] >> rank & 1:
                continue
            after = board + seen.rules.step[place]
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
def appraise(scorer: Scorer, seen: Seen, board: int, top: int, stock: int) -> tuple[int, int]:
    """Lists the runs and their chances. Returns the row of the best, and the count of rows."""
    runs, chances = seen.runs, seen.chances
    best, count = 0, _list_runs(seen, board, top)
    for at in range(count):
        if runs[at, BOARD] == len(seen.rules.free) - 1:
            chances[at] = 1
        elif stock or runs[at, GLIMPSES]:
            seen.rules.describe(scorer, seen, runs[at], stock)
            chances[at] = _chance_of(log_odds(scorer))
        else:
            chances[at] = 0
        if chances[at] > chances[best]:
            best = at
    return best, count
