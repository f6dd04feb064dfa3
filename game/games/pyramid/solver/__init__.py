"""Solves Pyramid. `game.games.pyramid.boards` has the words, and the test that finds most losses.

talon        The waste and the stock as one row, in which every card is one step away
depth_first  The search, over those steps, and the way back from steps to moves
best_line    Another search, for the shortest win or the best score
"""

from typing import NamedTuple

from ....best_line import LineSearch
from ....cards import UNSEEN, Cards
from ....jobs import Job, remembered
from ....moves import Moves
from ....solving import Solution, Verdict, solve
from ....view import View
from ..losses import passes_count_test
from ..rules import Pyramid, PyramidPosition
from .best_line import PassByPass
from .depth_first import DepthFirst, Steps, written_out

_STATES_PER_POSITION = 8
"""Budgets are the same for every game, and a state here costs about an eighth of Klondike's."""
_MOST_STATES = 1_000_000
_STATES_TO_TIDY = 400
_SETTING_OUT = 10
"""What it costs to begin a search, in positions."""

LOSS_BUDGET = 4_000
"""Positions for a proof that the page and the hint should call a game lost."""


class Attempt(NamedTuple):
    win: Steps | None
    is_lost: bool
    work: float
    """The positions that it took."""


def attempt(position: PyramidPosition, budget: int | None, unseen: Cards = ()) -> Job[Attempt]:
    states = _MOST_STATES if budget is None else min(budget * _STATES_PER_POSITION, _MOST_STATES)
    wins = DepthFirst(position, states, unseen)
    win = yield from wins.next_win()
    work = _SETTING_OUT + (states - wins.states_left) / _STATES_PER_POSITION
    return Attempt(win, is_lost=not win and wins.is_exhausted, work=work)


@remembered(256)
def attempt_in_play(position: PyramidPosition, unseen: Cards) -> Job[Attempt]:
    """One search serves both the hint's plan and the check for a dead end."""
    return attempt(position, LOSS_BUDGET, unseen)


def search(game: Pyramid, position: PyramidPosition, budget: int | None) -> Job[Solution]:
    win, is_lost, _ = yield from attempt(position, budget)
    if win:
        return Solution(Verdict.WINNABLE, written_out(game, position, win))
    return Solution(Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN)


def tidy(game: Pyramid, position: PyramidPosition, line: Moves) -> Job[Moves]:
    """Looks a little for wins that end earlier in the stock."""
    wins = DepthFirst(position, _STATES_TO_TIDY)
    while steps := (yield from wins.next_win()):
        line = min(line, written_out(game, position, steps), key=len)
    return line


class FewestTurnovers(NamedTuple):
    number: int | None
    """None if it could not be decided."""
    line: Moves
    """The win with the fewest that was found, if one has fewer than were known to be enough."""


def fewest_turnovers(game: Pyramid, position: PyramidPosition, enough: int) -> Job[FewestTurnovers]:
    line: Moves = ()
    for number in range(enough, 0, -1):
        fewer = position._replace(turnovers_left=number - 1)
        verdict, moves = yield from solve(game, fewer, LOSS_BUDGET)
        if verdict is not Verdict.WINNABLE:
            return FewestTurnovers(number if verdict is Verdict.UNWINNABLE else None, line)
        line = moves
    return FewestTurnovers(0, line)


def improve(game: Pyramid, position: PyramidPosition, search: LineSearch) -> Job[bool]:
    used = position.turnovers_left - game.replay(position, search.best.moves).turnovers_left
    fewest, line = yield from search.budget.paying_for(fewest_turnovers(game, position, used))
    if line:
        search.offer(line)
    return (yield from PassByPass(game, position, search, fewest or 0).run())


def dead_end(view: View[PyramidPosition]) -> Job[bool]:
    """Whether the game is lost, however the unseen cards lie."""
    game, position = view.game, view.position
    if UNSEEN in position.talon[: len(position.talon) - position.stock.count(UNSEEN)]:
        # A game that was joined late. The search expects unseen cards only at the stock's end.
        is_stuck = not game.is_won(position) and not game.legal_moves(position)
        return is_stuck or not passes_count_test(position)
    return (yield from attempt_in_play(position._replace(removed=()), view.unseen)).is_lost
