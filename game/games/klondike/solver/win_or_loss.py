"""Shares a budget between the search of the real game and the attempts to prove it lost."""

from math import ceil

from ....jobs import Job
from ....solving import Solution, Verdict
from ..packed.steps import moves_of
from ..rules import Klondike, KlondikePosition
from .best_first import SLICE, BestFirst
from .loss_proof import prove_loss
from .state import Piles

MOST_POSITIONS = 1_000_000
"""No search goes further, whatever its budget. This is what bounds its memory."""

_HEAD_START = 50
"""Slices for the real game alone. They decide most positions."""


def search(game: Klondike, position: KlondikePosition, budget: int | None) -> Job[Solution]:
    real = BestFirst(Piles(position, game.draw))
    verdict = yield from _decide(game, position, real, budget)
    yield from real.release()
    return Solution(verdict, moves_of(game, position, real.win))


def _decide(
    game: Klondike, position: KlondikePosition, real: BestFirst, budget: int | None
) -> Job[Verdict]:
    budget = MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS)
    # While a proof is sought, the real game gets one slice in so many. With a free stock, nearly
    # all that is left undecided after the head start is lost.
    turns = 8 if game.stock_is_free else 4
    proving: Job[bool] | None = prove_loss(position)
    for turn in range(ceil(budget / SLICE)):
        if proving and turn > _HEAD_START and turn % turns:
            try:
                next(proving)
            except StopIteration as proof:
                if proof.value:
                    return Verdict.UNWINNABLE
                proving = None
        elif (verdict := real.advance()) is not Verdict.UNKNOWN:
            return verdict
        yield None
    return Verdict.UNKNOWN
