"""Random deals that are proven winnable, at a chosen level."""

import random
from functools import cache
from typing import Any, Protocol, cast

from .deal import Deal, Dealt, numbered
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


class Levels(Protocol):
    """What the `levels` module offers, in a game that `has_own_levels`."""

    def level(self, game: Any, start: Any) -> Job[Dealt]:
        """Easy, Medium or Hard. It is asked before the deal is known to be winnable."""


def winnable_deal(game: AnyGame, rng: random.Random, level: Dealt | None = None) -> Job[Deal]:
    """A random numbered deal that the solver has won."""
    # A level is the deal's when played face down. Open, the hint may know all the solver knows.
    while True:
        number = rng.randint(1, LAST_RANDOM_NUMBER)
        if (yield from qualifies(numbered(game.dealt_face_down(), number), level)):
            return numbered(game, number)
        yield None


def qualifies(deal: Deal, level: Dealt | None) -> Job[bool]:
    """The checks go from the cheapest to the dearest: simple player, solver, hint."""
    if level and deal.game.has_own_levels:
        return (yield from level_of_winnable(deal)) is level and (yield from _is_proven(deal))
    if level and (yield from _is_won_by("simple", deal)) != (level is Dealt.EASY):
        return False
    if not (yield from _is_proven(deal)):
        return False
    if level in (Dealt.MEDIUM, Dealt.HARD):
        return (yield from _is_won_by("hint", deal)) == (level is Dealt.MEDIUM)
    return True


def level_of(deal: Deal) -> Job[Dealt | None]:
    """None for a deal that is not proven winnable."""
    if not (yield from _is_proven(deal)):
        return None
    return (yield from level_of_winnable(deal))


def level_of_winnable(deal: Deal) -> Job[Dealt]:
    if deal.game.has_own_levels:
        return (yield from cast("Levels", deal.game.load("levels")).level(deal.game, deal.start))
    if (yield from _is_won_by("simple", deal)):
        return Dealt.EASY
    return Dealt.MEDIUM if (yield from _is_won_by("hint", deal)) else Dealt.HARD


def _is_proven(deal: Deal) -> Job[bool]:
    solution = yield from solve(deal.game, deal.start, _BUDGET)
    return solution.verdict is Verdict.WINNABLE


def _is_won_by(player: str, deal: Deal) -> Job[bool]:
    from .advice import autoplay  # Late: the page imports this module, and needs no player.

    return (yield from autoplay(Session(deal), player))


def spare_numbers(game: AnyGame, level: Dealt | None) -> tuple[int, ...]:
    """A few proven deals, for a player who asks before a search has found one."""
    return _spares(type(game)).get(spare_row_name(game, level), ())


def spare_row_name(game: AnyGame, level: Dealt | None) -> str:
    return f"{game.dealt_face_down().name} {level or 'any'}"


@cache
def _spares(game: type[AnyGame]) -> dict[str, tuple[int, ...]]:
    try:
        rows = map(str.split, game.read_data(SPARES_FILE).decode().splitlines())
    except OSError:  # A new game has none until the tool has run.
        return {}
    return {f"{rules} {level}": tuple(map(int, numbers)) for rules, level, *numbers in rows}
