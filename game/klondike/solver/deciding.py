"""Shares a budget between the search of the real game and the attempts to refute it."""

from ...jobs import Job
from ...solving import Solution, Verdict
from ..position import Position
from ..rules import Klondike
from .best_first import SLICE, BestFirst
from .refuting import refute
from .spelling import spelled
from .table import Table

MOST_POSITIONS = 1_000_000
"""No search goes further, whatever its budget. This is what bounds its memory."""

_HEAD_START = 50
"""Slices for the real game alone. They decide most positions."""


def search(game: Klondike, position: Position, budget: int | None) -> Job[Solution]:
    real = BestFirst(Table(position, game.draw))
    verdict = yield from _decide(game, position, real, budget)
    yield from real.release()
    return Solution(verdict, spelled(game, position, real.win))


def _decide(
    game: Klondike, position: Position, real: BestFirst, budget: int | None
) -> Job[Verdict]:
    budget = MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS)
    # While refuting goes on, the real game gets one slice in so many. With a free stock, nearly
    # all that is left undecided after the head start is lost.
    turns = 8 if game.stock_is_free else 4
    refuting: Job[bool] | None = refute(position)
    for turn in range(-(-budget // SLICE)):
        if refuting and turn > _HEAD_START and turn % turns:
            try:
                next(refuting)
            except StopIteration as refuted:
                if refuted.value:
                    return Verdict.UNWINNABLE
                refuting = None
        elif (verdict := real.advance()) is not Verdict.UNKNOWN:
            return verdict
        yield None
    return Verdict.UNKNOWN
