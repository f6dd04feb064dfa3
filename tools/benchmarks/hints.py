"""Win rates, decision times and calibration of the hint, from one run on one core.

python -m tools.benchmarks.hints tripeaks --deals 20000

Ctrl-C reports on the deals played so far.
"""

import argparse
import math
import platform
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from game.advice import hint
from game.autoplay import autoplay
from game.catalog import CATALOG
from game.cli.rates import wilson
from game.coach.judge import judge_for
from game.deal import numbered
from game.jobs import complete
from game.rules import AnyGame
from game.session import Session

FIRST_DEAL = 500_000_001
"""No training or tuning may use a deal from here up."""

_POSITIONS_PER_GAME = 4
_LEAST_FOR_PERCENTILES = 200


class Measurements:
    def __init__(self) -> None:
        self.deals = 0
        self.wins = Counter[str]()
        self.winning_lengths: list[int] = []
        self.seconds: list[float] = []
        self.calls: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
        """By tenth of the scale: each chance given, and whether the hint then won."""

    def play(self, game: AnyGame, number: int, *, simple: bool, calibrate: bool) -> None:
        deal = numbered(game, number)
        session = Session(deal)
        decisions = []
        while not game.is_won(session.position):
            started = time.process_time()
            if not (plan := hint(session.view()).moves):
                break
            # Any other hint only carries on with a plan, and would flatter the figures.
            if session.steps[session.cursor].last_shown == session.cursor:
                self.seconds.append(time.process_time() - started)
                decisions.append(session.cursor)
            for move in plan:
                session.play(move)
        won = game.is_won(session.position)
        self.deals += 1
        self.wins["hint"] += won
        self.winning_lengths += [session.cursor] * won
        if simple:
            self.wins["simple"] += complete(autoplay(Session(deal), "simple"))
        if calibrate:
            stride = math.ceil(len(decisions) / _POSITIONS_PER_GAME) or 1
            for cursor in decisions[number % stride :: stride]:
                chance = complete(judge_for(game).chance(session.view(cursor)))
                self.calls[min(int(10 * chance), 9)].append((chance, won))

    def tables(self) -> Iterator[str]:
        yield "| Player | Wins | 95% interval |\n|---|---|---|"
        for player, wins in self.wins.items():
            low, high = wilson(wins, self.deals)
            yield f"| {player} | {wins / self.deals:.1%} | {low:.1%} to {high:.1%} |"
        if len(lengths := self.winning_lengths) >= _LEAST_FOR_PERCENTILES:
            yield f"\nThe hint's median win takes {statistics.median(lengths):.0f} moves."
        figures = {}
        if len(self.seconds) >= _LEAST_FOR_PERCENTILES:
            ranks = statistics.quantiles(self.seconds, n=100, method="inclusive")
            figures = {"median": ranks[49], "p99": ranks[98]}
        figures["worst"] = max(self.seconds)
        times = ", ".join(f"{name} {1000 * value:.1f} ms" for name, value in figures.items())
        yield f"\n{len(self.seconds):,} decisions, CPU time: {times}"
        if self.calls:
            yield "\n| Band | Positions | Mean chance given | Won by the hint |\n|---|---|---|---|"
        for band, calls in sorted(self.calls.items()):
            given, won = map(statistics.fmean, zip(*calls, strict=True))
            yield f"| {10 * band}–{10 * band + 10}% | {len(calls):,} | {given:.1%} | {won:.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=CATALOG, metavar="RULES")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="a lower one for tuning")
    parser.add_argument("--no-calibration", action="store_true")
    parser.add_argument("--no-simple", action="store_true", help="leave out the simple player")
    arguments = parser.parse_args()
    game = CATALOG[arguments.rules]
    hint(Session(numbered(game, 1)).view())  # loading the weights is not a decision
    measurements = Measurements()
    calibrate = not (arguments.no_calibration or game.is_open)
    with suppress(KeyboardInterrupt):
        for number in range(arguments.first, arguments.first + arguments.deals):
            measurements.play(game, number, simple=not arguments.no_simple, calibrate=calibrate)
    print(
        f"{game.name}: {measurements.deals:,} deals from {arguments.first:,}, "
        f"Python {platform.python_version()}, {time.process_time():.0f} s of CPU time\n"
    )
    print("\n".join(measurements.tables()))


if __name__ == "__main__":
    main()
