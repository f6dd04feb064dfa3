"""Solves Pyramid. `game.pyramid.boards` has the words, and the test that finds most losses.

talon        The waste and the stock as one row, in which every card is one step away
targets      The cards of the pyramid that could leave next, with the pairs that must go first
depth_first  The search, over those steps
writing_out  From steps to moves
"""

from ...cards import Cards
from ...jobs import Job, remembered
from ...moves import Moves
from ...solving import Solution, Verdict
from ...view import View
from ..position import PyramidPosition
from ..rules import Pyramid
from .depth_first import DepthFirst
from .writing_out import written_out

_STATES_PER_POSITION = 8
"""Budgets are the same for every game, and a state here costs about an eighth of Klondike's."""
_MOST_STATES = 1_000_000
_STATES_TO_TIDY = 400

LOSS_BUDGET = 8_000
"""Positions for a proof that the page and the hint should call a game lost."""


def search(game: Pyramid, position: PyramidPosition, budget: int | None) -> Job[Solution]:
    states = _MOST_STATES if budget is None else min(budget * _STATES_PER_POSITION, _MOST_STATES)
    wins = DepthFirst(position, states)
    if steps := (yield from wins.next_win()):
        return Solution(Verdict.WINNABLE, written_out(game, position, steps))
    return Solution(Verdict.UNWINNABLE if wins.is_exhausted else Verdict.UNKNOWN)


def tidy(game: Pyramid, position: PyramidPosition, line: Moves) -> Job[Moves]:
    """Looks a little for wins that end earlier in the stock."""
    wins = DepthFirst(position, _STATES_TO_TIDY)
    while steps := (yield from wins.next_win()):
        line = min(line, written_out(game, position, steps), key=len)
    return line


def dead_end(view: View[PyramidPosition]) -> Job[bool]:
    """Whether the game is lost, however the unseen cards lie."""
    return _is_lost(view.position._replace(removed=()), view.unseen)


@remembered(64)
def _is_lost(position: PyramidPosition, unseen: Cards) -> Job[bool]:
    wins = DepthFirst(position, LOSS_BUDGET * _STATES_PER_POSITION, unseen)
    return not (yield from wins.next_win()) and wins.is_exhausted
