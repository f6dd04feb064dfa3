"""Fits a counting judge's `ordinary_pace`, at which careless games rate 1000.

python -m tools.coach.pace freecell freecell-3cell freecell-2cell --deals 100
"""

from math import hypot

from game.coach.counting.figures import figures_of
from game.deal import numbered
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from tools.benchmarks import report_on_rule_sets
from tools.coach.calibrate import FIRST_DEAL
from tools.coach.players import careless


def _report(game: AnyGame, deals: int) -> str:
    sessions = (careless(numbered(game, FIRST_DEAL + at)) for at in range(deals))
    games = [complete(figures_of(session)) for session in sessions]
    headway = sum(one.headway for one in games)
    pace = sum(one.lost_moves for one in games) / headway
    error = hypot(*(one.lost_moves - pace * one.headway for one in games)) / headway
    return f"{game.name}: {pace:.1f} ±{error:.1f}"


if __name__ == "__main__":
    stop_full_collections()
    report_on_rule_sets(_report, __doc__)
