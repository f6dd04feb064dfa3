"""Whether a game is lost in the sense of the page: all that is left is to move cards to and fro."""

from itertools import pairwise

from ....jobs import Job
from ....view import View
from ..rules import FreeCellPosition, goes_on

_MOST_POSITIONS = 100
"""With more ways to shuffle than this, a person cannot see that none of them helps."""


def dead_end(view: View[FreeCellPosition]) -> Job[bool]:
    """True if no moves can send a card up, or take one off a card that is not its parent."""
    game, start = view.game, view.position
    if game.is_won(start) or view.hidden:
        return False
    work = _work_left(start)
    seen, reached = {_in_any_order(start)}, [start]
    for position in reached:
        for move in game.legal_moves(position):
            after = game.play(position, move)
            if _work_left(after) < work or len(seen) > _MOST_POSITIONS:
                return False
            if (key := _in_any_order(after)) not in seen:
                seen.add(key)
                reached.append(after)
        yield None
    return True


def _work_left(position: FreeCellPosition) -> int:
    """No move adds to it."""
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return sum(not goes_on(upper, lower) for lower, upper in pairs) - sum(position.foundations)


def _in_any_order(position: FreeCellPosition) -> object:
    """The cards that it leaves out are in the cells."""
    return frozenset(position.columns)
