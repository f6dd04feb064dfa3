"""How many deals the solver decides in a second, how soon, and how long its tidied lines are.

python -m tools.benchmarks.solver klondike-draw1 klondike-draw3 --deals 1000
"""

import argparse
import platform
import statistics
import time
from collections import Counter

from game.catalog import CATALOG
from game.cli.solve import collector_off
from game.deal import numbered
from game.jobs import complete, complete_unless
from game.rules import AnyGame
from game.solving import Solution, Verdict, solve, solver_for, tidy_line

FIRST_DEAL = 500_000_001
"""No tuning may use a deal from here up."""

_LINES_TO_TIDY = 200
"""With fewer wins than this, no median is given."""


@collector_off()
def timed(game: AnyGame, position: object, seconds: float) -> tuple[Solution, float]:
    started = time.process_time()
    solution = complete_unless(
        solve(game, position), lambda: time.process_time() - started > seconds
    )
    return solution or Solution(Verdict.UNKNOWN), time.process_time() - started


def _below(seconds: float) -> list[float]:
    return [limit for limit in (0.01, 0.1, 1) if limit < seconds]


def row(game: AnyGame, deals: int, seconds: float) -> str:
    solver_for(game)  # Loading it is no part of the first deal's time.
    verdicts: Counter[Verdict] = Counter()
    times: list[float] = []
    lengths: list[int] = []
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        position = game.start(numbered(game, number).layout)
        (verdict, line), spent = timed(game, position, seconds)
        verdicts[verdict] += 1
        if verdict is not Verdict.UNKNOWN:
            times.append(spent)
        if line and len(lengths) < _LINES_TO_TIDY:
            lengths.append(len(complete(tidy_line(game, position, line))))
    cells = [
        f"`{game.name}`",
        f"{deals:,}",
        *(f"{sum(spent <= limit for spent in times) / deals:.1%}" for limit in _below(seconds)),
        f"{len(times) / deals:.1%}",
        *(f"{verdicts[verdict]:,}" for verdict in Verdict),
        f"{statistics.median(lengths):.0f}" if len(lengths) == _LINES_TO_TIDY else "",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver on one core.")
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each deal")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    limits = (*_below(arguments.seconds), arguments.seconds)
    heads = ["Rules", "Deals", *(f"Decided in {limit:g} s" for limit in limits)]
    heads += [*(verdict.capitalize() for verdict in Verdict), "Median line"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for rules in arguments.rules:
        print(row(CATALOG[rules], arguments.deals, arguments.seconds), flush=True)


if __name__ == "__main__":
    main()
