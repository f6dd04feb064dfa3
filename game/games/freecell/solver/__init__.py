"""Solves FreeCell.

state       The encoding
costs       How far a state looks from a win, and the steps from it
best_first  The searches for a win and for a shorter one
loss_proof  A quicker way through all that can follow
ordering    Makes a win easy to follow
dead_ends   Whether a game is plainly over
"""

from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from ....jobs import Job
from ....moves import Moves
from ....solving import Solution, Verdict
from ..rules import FreeCell, FreeCellPosition
from .best_first import SLICE, ShortWinSearch, WinSearch
from .dead_ends import dead_end
from .loss_proof import prove_loss
from .ordering import one_dig_at_a_time
from .state import moves_of, steps_of

if TYPE_CHECKING:
    from ....best_line import LineSearch

__all__ = ["dead_end", "improve", "search", "shorten", "tidy"]

MOST_POSITIONS = 300_000
"""No search goes further, whatever its budget. This is what bounds its memory."""

TIDY_BUDGET = 500

_HEAD_START = 70
"""Slices in which no proof is tried. They win most deals."""
_PROOF_STATES_IN_A_SLICE = 5 * SLICE


class ShortLine(NamedTuple):
    moves: Moves
    is_proven: bool
    """Whether no win is shorter."""


def search(game: FreeCell, position: FreeCellPosition, budget: int | None) -> Job[Solution]:
    """Shares the budget between the search for a win and the attempt to prove that none exists."""
    finder = WinSearch(position)
    finding, proving, may_be_lost = finder.run(MOST_POSITIONS), prove_loss(finder.table), True
    for turn in range(ceil(_limit(budget) / SLICE)):
        if may_be_lost and turn > _HEAD_START and turn % 2:
            try:
                for _ in range(_PROOF_STATES_IN_A_SLICE):
                    next(proving)
            except StopIteration as proof:
                if proof.value:
                    return Solution(Verdict.UNWINNABLE)
                may_be_lost = False
        else:
            next(finding, None)
        if finder.win is not None:
            return Solution(Verdict.WINNABLE, moves_of(game, position, finder.win))
        if finder.has_ended:
            return Solution(Verdict.UNWINNABLE)
        yield None
    return Solution(Verdict.UNKNOWN)


def shorten(
    game: FreeCell, position: FreeCellPosition, line: Moves, budget: int | None
) -> Job[ShortLine]:
    """The shortest win found within the budget, which is never longer than this winning line."""
    shortener = ShortWinSearch(position, steps_of(game, position, line))
    yield from shortener.run(_limit(budget))
    return ShortLine(_moves_of_win(game, shortener), shortener.has_ended)


def tidy(game: FreeCell, position: FreeCellPosition, line: Moves) -> Job[Moves]:
    return (yield from shorten(game, position, line, TIDY_BUDGET)).moves


def improve(game: FreeCell, position: FreeCellPosition, search: "LineSearch") -> Job[bool]:
    shortener, offered = ShortWinSearch(position, steps_of(game, position, search.best.moves)), None
    for _ in search.budget.paying_for(shortener.run(MOST_POSITIONS), SLICE):
        if shortener.win is not offered:
            offered = shortener.win
            search.offer(_moves_of_win(game, shortener))
        yield None
    search.offer(_moves_of_win(game, shortener))
    return shortener.has_ended


def _moves_of_win(game: FreeCell, shortener: ShortWinSearch) -> Moves:
    table = shortener.table
    return moves_of(game, table.position, one_dig_at_a_time(table, shortener.win))


def _limit(budget: int | None) -> int:
    return MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS)
