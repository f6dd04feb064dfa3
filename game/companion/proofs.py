"""What the solver can prove of a game in which some cards may still be unknown.

An unknown card does not matter to a win that never shows it, nor to a loss that follows whichever
card it is.
"""

from ..jobs import Job
from ..plans import up_to_new_card
from ..session import Session
from ..solving import Solution, Verdict, solve, tidied
from .knowledge import MOST_UNKNOWN_TO_LIST, ways_to_lie

_GLANCE = 400
"""Positions for the solver, where so much is unknown that a proof is unlikely."""


def proving(session: Session, budget: int) -> Job[Solution]:
    """A win comes with a line that is fit to be watched."""
    game, position = session.game, session.position
    ways = ways_to_lie(game, position, session.deal.layout)
    are_few = len(session.deal.unknown) <= MOST_UNKNOWN_TO_LIST
    worlds = list(ways) if are_few else [next(ways)]
    for world in worlds:
        verdict, line = yield from solve(game, world, budget // len(worlds) if are_few else _GLANCE)
        if verdict is Verdict.WINNABLE:
            line = yield from tidied(game, world, line)
            if up_to_new_card(game, position, line) == line:
                return Solution(verdict, line)
        if verdict is not Verdict.UNWINNABLE:
            return Solution(Verdict.UNKNOWN)
    return Solution(Verdict.UNWINNABLE if are_few else Verdict.UNKNOWN)
