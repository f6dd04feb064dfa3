"""Solves FreeCell.

state       The encoding
costs       How far a state looks from a win, and the steps from it
best_first  The searches for a win and for a shorter one
loss_proof  A quicker way through all that can follow
dead_ends   Whether a game is plainly over
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ....jobs import Job
from ....moves import Moves
from ....solving import Solution, Verdict
from ..rules import FreeCell, FreeCellPosition
from .best_first import ShortWinSearch, WinSearch
from .dead_ends import dead_end
from .loss_proof import prove_loss
from .state import moves_of, step_of

__all__ = ["ShortLine", "dead_end", "search", "shorten", "tidy"]

MOST_POSITIONS = 300_000
"""No search goes further, whatever its budget. This is what bounds its memory."""

TIDY_BUDGET = 6_000

_SLICE = 14
"""Positions between two yields. A state is less work than a position, so a slice has more."""
_STATES_IN_A_SLICE = 28
_PROOF_STATES_IN_A_SLICE = 70
_HEAD_START = 20
"""Slices in which no proof is tried. They win most deals."""


class ShortLine(NamedTuple):
    moves: Moves
    is_proven: bool
    """Whether no win is shorter."""


def search(game: FreeCell, position: FreeCellPosition, budget: int | None) -> Job[Solution]:
    """Shares the budget between the search for a win and the attempt to prove that none exists."""
    finder = WinSearch(position)
    finding, proving, may_be_lost = finder.run(), prove_loss(finder.table), True
    for turn in range(_slices(budget)):
        if may_be_lost and turn > _HEAD_START and turn % 3:
            try:
                for _ in range(_PROOF_STATES_IN_A_SLICE):
                    next(proving)
            except StopIteration as proof:
                if proof.value:
                    return Solution(Verdict.UNWINNABLE)
                may_be_lost = False
        elif _ends_in_a_slice(finding):
            if finder.win is None:
                return Solution(Verdict.UNWINNABLE)
            return Solution(Verdict.WINNABLE, moves_of(game, position, finder.win))
        yield None
    return Solution(Verdict.UNKNOWN)


def shorten(
    game: FreeCell, position: FreeCellPosition, line: Moves, budget: int | None
) -> Job[ShortLine]:
    """The shortest win found within the budget, which is never longer than this winning line."""
    steps, reached = [], position
    for move in line:
        steps.append(step_of(reached, move))
        reached = game.play(reached, move)
    shortener = ShortWinSearch(position, steps)
    searching, is_proven = shortener.run(), False
    for _ in range(_slices(budget)):
        if is_proven := _ends_in_a_slice(searching):
            break
        yield None
    return ShortLine(moves_of(game, position, shortener.win), is_proven)


def tidy(game: FreeCell, position: FreeCellPosition, line: Moves) -> Job[Moves]:
    return (yield from shorten(game, position, line, TIDY_BUDGET)).moves


def _slices(budget: int | None) -> int:
    positions = MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS)
    return -(-positions // _SLICE)


def _ends_in_a_slice(states: Iterator[None]) -> bool:
    return len(list(islice(states, _STATES_IN_A_SLICE))) < _STATES_IN_A_SLICE
