"""Random deals that are proven winnable, at a chosen level."""

import random
from enum import StrEnum
from functools import cache

from .deal import Deal, numbered
from .jobs import Job
from .rules import AnyGame
from .session import Session
from .solving import Verdict, solve

LAST_RANDOM_NUMBER = 999_999_999
"""A daily's number has ten digits or more, so a random deal never looks like one."""

SPARES_FILE = "spare_deals.txt"
"""In a game's `data`. `tools.make_spare_deals` writes its rows: rule set, level, deal numbers."""

_BUDGET = 2_000
"""Positions for one deal. Past this, trying another deal is the quicker way to a win."""


class Level(StrEnum):
    EASY = "easy"
    """The simple player wins it."""
    MEDIUM = "medium"
    """The hint wins it, and the simple player does not."""
    HARD = "hard"
    """Only the solver wins it."""


class Dealt(StrEnum):
    """How a deal was chosen."""

    RANDOM = "random"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def is_by_level(self) -> bool:
        return self not in (Dealt.RANDOM, Dealt.WINNABLE)

    @classmethod
    def by_proof(cls, proof: str) -> "Dealt":
        """From what a stored game says of its deal, which is nothing for a random one."""
        return next((dealt for dealt in cls if dealt == proof), cls.RANDOM)


def winnable_deal(game: AnyGame, rng: random.Random, level: Level | None = None) -> Job[Deal]:
    """A random numbered deal that the solver has won."""
    # A level is the deal's when played face down. Open, the hint may know all the solver knows.
    while True:
        number = rng.randint(1, LAST_RANDOM_NUMBER)
        if (yield from qualifies(numbered(game.dealt_face_down(), number), level)):
            return numbered(game, number)
        yield None


def qualifies(deal: Deal, level: Level | None) -> Job[bool]:
    """The checks go from the cheapest to the dearest: simple player, solver, hint."""
    if level and (yield from _is_won_by("simple", deal)) != (level is Level.EASY):
        return False
    if not (yield from _is_proven(deal)):
        return False
    if level in (Level.MEDIUM, Level.HARD):
        return (yield from _is_won_by("hint", deal)) == (level is Level.MEDIUM)
    return True


def level_of(deal: Deal) -> Job[Level | None]:
    """None for a deal that is not proven winnable."""
    if not (yield from _is_proven(deal)):
        return None
    if (yield from _is_won_by("simple", deal)):
        return Level.EASY
    return Level.MEDIUM if (yield from _is_won_by("hint", deal)) else Level.HARD


def _is_proven(deal: Deal) -> Job[bool]:
    solution = yield from solve(deal.game, deal.game.start(deal.layout), _BUDGET)
    return solution.verdict is Verdict.WINNABLE


def _is_won_by(player: str, deal: Deal) -> Job[bool]:
    from .advice import autoplay  # Late: the page imports `Level`, and needs no player.

    return (yield from autoplay(Session(deal), player))


def spare_numbers(game: AnyGame, level: Level | None) -> tuple[int, ...]:
    """A few proven deals, for a player who asks before a search has found one."""
    return _spares(type(game)).get(spare_row_name(game, level), ())


def spare_row_name(game: AnyGame, level: Level | None) -> str:
    return f"{game.dealt_face_down().name} {level or 'any'}"


@cache
def _spares(game: type[AnyGame]) -> dict[str, tuple[int, ...]]:
    try:
        rows = map(str.split, game.read_data(SPARES_FILE).decode().splitlines())
    except OSError:  # A new game has none until the tool has run.
        return {}
    return {f"{rules} {level}": tuple(map(int, numbers)) for rules, level, *numbers in rows}
