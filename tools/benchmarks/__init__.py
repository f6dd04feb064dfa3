"""Measurements behind the figures in docs/measurements.md."""

import argparse
from collections.abc import Callable

from game.catalog import find_game
from game.rules import AnyGame


def report_on_rule_sets(report: Callable[[AnyGame, int], str], description: str | None) -> None:
    """The command line `RULES... [--deals N]`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("rules", nargs="+", type=find_game)
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    for game in arguments.rules:
        print(report(game, arguments.deals), flush=True)
