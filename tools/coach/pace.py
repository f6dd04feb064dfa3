"""Fits a counting judge's `ordinary_pace`, at which careless games rate 1000.

python -m tools.coach.pace freecell freecell-3cell freecell-2cell --deals 400

It also shows how the level changes the pace of a player who slips, on a quarter as many deals each.
"""

from collections.abc import Iterable
from itertools import count
from math import hypot
from random import Random

from game.coach.counting.figures import figures_of
from game.deal import LEVELS, Dealt, numbered
from game.dealer import level_of
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from game.session import Session
from tools.benchmarks import report_on_rule_sets
from tools.coach.calibrate import FIRST_DEAL
from tools.coach.players import careless, slipping

_SLIP_RATE = 0.3


def _pace_in(sessions: Iterable[Session]) -> str:
    games = [complete(figures_of(session)) for session in sessions]
    headway = sum(one.headway for one in games)
    pace = sum(one.lost_moves for one in games) / headway
    error = hypot(*(one.lost_moves - pace * one.headway for one in games)) / headway
    return f"{pace:.1f} ±{error:.1f}"


def _slipping_games(game: AnyGame, each: int) -> dict[Dealt, list[Session]]:
    games: dict[Dealt, list[Session]] = {level: [] for level in LEVELS}
    numbers, chance = count(FIRST_DEAL), Random(1)
    while any(len(sessions) < each for sessions in games.values()):
        session = Session(numbered(game, next(numbers)))
        level = complete(level_of(session.deal))
        if level and len(games[level]) < each:
            list(slipping(session, _SLIP_RATE, chance))
            games[level].append(session)
    return games


def _report(game: AnyGame, deals: int) -> str:
    ordinary = _pace_in(careless(numbered(game, FIRST_DEAL + at)) for at in range(deals))
    by_level = _slipping_games(game, deals // 4)
    levels = ", ".join(f"{level} {_pace_in(games)}" for level, games in by_level.items())
    return f"{game.name}: {ordinary}; with slips: {levels}"


if __name__ == "__main__":
    stop_full_collections()
    report_on_rule_sets(_report, __doc__)
