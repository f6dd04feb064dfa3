"""Random deals that are proven winnable, at a chosen level."""

import random
from enum import StrEnum

from .catalog import face_down
from .deal import Deal, numbered
from .jobs import Job
from .rules import AnyGame
from .session import Session

LAST_RANDOM_NUMBER = 999_999_999
"""A daily's number has ten digits, so a random deal never looks like one."""

_BUDGET = 2_000
"""Positions for one deal. Past this, trying another deal is the quicker way to a win."""


class Level(StrEnum):
    EASY = "easy"
    """The simple player wins it."""
    MEDIUM = "medium"
    """The hint wins it, and the simple player does not."""
    HARD = "hard"
    """Only the solver wins it."""


def winnable_deal(game: AnyGame, rng: random.Random, level: Level | None = None) -> Job[Deal]:
    """A random numbered deal that the solver has won."""
    # A level is the deal's when played face down. Open, the hint may know all the solver knows.
    while True:
        number = rng.randint(1, LAST_RANDOM_NUMBER)
        if (yield from _qualifies(numbered(face_down(game), number), level)):
            return numbered(game, number)
        yield None


def _qualifies(deal: Deal, level: Level | None) -> Job[bool]:
    """The checks go from the cheapest to the dearest: simple player, solver, hint."""
    from .autoplay import autoplay  # The page imports `Level`, and must not load the players.
    from .solving import Verdict, solve

    if level and (yield from autoplay(Session(deal), "simple")) != (level is Level.EASY):
        return False
    solution = yield from solve(deal.game, deal.game.start(deal.layout), _BUDGET)
    if solution.verdict is not Verdict.WINNABLE:
        return False
    if level in (Level.MEDIUM, Level.HARD):
        return (yield from autoplay(Session(deal), "hint")) == (level is Level.MEDIUM)
    return True
