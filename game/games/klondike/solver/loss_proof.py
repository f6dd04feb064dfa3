"""Proves a loss by exhausting an easier game, which has far fewer positions than the real one.

A hard loss usually hinges on a few ranks, while the search drowns in the ways to play the others.
So first the stock is made free, as in Draw 1 with unlimited passes. Then ranks are made *loose*:
once a card of a loose pair has been in play, any number of cards may be built on the pair, and
none of them holds it down. Every real win is still a win, but building there is no longer a choice.
"""

from ....jobs import Job
from ....solving import Verdict
from ..packed.cardsets import ACES, RANK
from ..rules import KlondikePosition
from .best_first import BestFirst
from .state import Piles

_RANKS_FROM_THE_KING = [ACES << RANK * rank for rank in range(12, 0, -1)]

_FIRST_PROBE = 10
"""Slices of search that tell whether an easier game has become plainly winnable."""


def prove_loss(position: KlondikePosition) -> Job[bool]:
    """Whether the position is proven lost. Yields after each slice of search."""
    position = position._replace(turnovers_left=None)
    probe = _FIRST_PROBE
    verdict = yield from _try(position, 0, 2 * probe)
    if verdict is Verdict.WINNABLE:
        return False  # Any loss is down to the stock, and looser games cannot show that.
    while verdict is not Verdict.UNWINNABLE:
        # Loosen each rank in turn, unless that gives the game away.
        loose = ACES
        for rank in _RANKS_FROM_THE_KING:
            verdict = yield from _try(position, loose | rank, probe)
            if verdict is Verdict.UNWINNABLE:
                return True
            if verdict is Verdict.UNKNOWN:
                loose |= rank
        if loose == ACES:
            return False
        verdict = yield from _try(position, loose, 30 * probe)
        probe *= 3  # Perhaps a rank was loosened only because its probe missed the win.
    return True


def _try(position: KlondikePosition, loose: int, slices: int) -> Job[Verdict]:
    search = BestFirst(Piles(position, 1, loose))
    for _ in range(slices):
        verdict = search.advance()
        yield None
        if verdict is not Verdict.UNKNOWN:
            return verdict
    return Verdict.UNKNOWN
