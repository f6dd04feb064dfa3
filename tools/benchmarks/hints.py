"""Win rates, decision times and calibration of the hint, from one run on one core.

python -m tools.benchmarks.hints tripeaks --deals 20000

The hint is also timed in games that it did not play, where it has remembered nothing, as after a
reload. The run fails if any hint takes longer than the limit. Ctrl-C reports on the deals so far.
"""

import argparse
import gc
import math
import platform
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from game.advice import autoplay, hint
from game.catalog import CATALOG
from game.cli.rates import wilson
from game.deal import numbered
from game.jobs import RememberedJob, complete, stop_full_collections
from game.judge import judge_for
from game.rules import AnyGame
from game.session import Session

from .long_games import long_game

FIRST_DEAL = 500_000_001
"""No training or tuning may use a deal from here up."""
LIMIT = 1.0
"""Seconds of CPU time for one hint."""

_OTHER_PLAY = ("draws", "careless", "random")
_LONGEST_OTHER_GAME = 200

_POSITIONS_PER_GAME = 4
_LEAST_FOR_PERCENTILES = 200


class Measurements:
    def __init__(self) -> None:
        self.deals = 0
        self.wins = Counter[str]()
        self.winning_lengths: list[int] = []
        self.seconds: list[float] = []
        self.other_seconds: defaultdict[str, list[float]] = defaultdict(list)
        """By the style of play."""
        self._remembered = [one for one in gc.get_objects() if isinstance(one, RememberedJob)]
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
            if game.is_open or session.stages[session.cursor].last_shown == session.cursor:
                self.seconds.append(time.process_time() - started)
                decisions.append(session.cursor)
            for move in plan:
                session.play(move)
        won = game.is_won(session.position)
        self.deals += 1
        self.wins["hint"] += won
        if won:
            self.winning_lengths.append(session.cursor)
        if simple:
            self.wins["simple"] += complete(autoplay(Session(deal), "simple"))
        if calibrate:
            stride = math.ceil(len(decisions) / _POSITIONS_PER_GAME) or 1
            for cursor in decisions[number % stride :: stride]:
                chance = complete(judge_for(game).chance(session.view(cursor)))
                self.calls[min(int(10 * chance), 9)].append((chance, won))

    def pick_up(self, game: AnyGame, number: int, style: str) -> None:
        session = long_game(numbered(game, number), style, _LONGEST_OTHER_GAME)
        if not session.cursor:  # The game has no stock.
            return
        for cursor in random.Random(number).choices(range(session.cursor), k=_POSITIONS_PER_GAME):
            for job in self._remembered:
                job.forget()
            view, started = session.view(cursor), time.process_time()
            hint(view)
            self.other_seconds[style].append(time.process_time() - started)

    @property
    def worst(self) -> float:
        return max(map(max, filter(None, (self.seconds, *self.other_seconds.values()))))

    def tables(self) -> Iterator[str]:
        yield "| Player | Wins | 95% interval |\n|---|---|---|"
        for player, wins in self.wins.items():
            low, high = wilson(wins, self.deals)
            yield f"| {player} | {wins / self.deals:.1%} | {low:.1%} to {high:.1%} |"
        if len(lengths := self.winning_lengths) >= _LEAST_FOR_PERCENTILES:
            yield f"\nThe hint's median win takes {statistics.median(lengths):.0f} moves."
        yield "\n| Play | Hints | CPU time |\n|---|---|---|"
        for style, seconds in {"the hint's decisions": self.seconds, **self.other_seconds}.items():
            if seconds:
                yield f"| {style} | {len(seconds):,} | {_times(seconds)} |"
        if self.calls:
            yield "\n| Band | Positions | Mean chance given | Won by the hint |\n|---|---|---|---|"
        for band, calls in sorted(self.calls.items()):
            given, won = map(statistics.fmean, zip(*calls, strict=True))
            yield f"| {10 * band}–{10 * band + 10}% | {len(calls):,} | {given:.1%} | {won:.1%} |"


def _times(seconds: list[float]) -> str:
    figures = {}
    if len(seconds) >= _LEAST_FOR_PERCENTILES:
        ranks = statistics.quantiles(seconds, n=100, method="inclusive")
        figures = {"median": ranks[49], "p99": ranks[98]}
    figures["worst"] = max(seconds)
    return ", ".join(f"{name} {1000 * value:.1f} ms" for name, value in figures.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=CATALOG, metavar="RULES")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--other-deals", type=int, default=50, help="in each other style of play")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="a lower one for tuning")
    parser.add_argument("--no-calibration", action="store_true")
    parser.add_argument("--no-simple", action="store_true", help="leave out the simple player")
    arguments = parser.parse_args()
    game = CATALOG[arguments.rules]
    stop_full_collections()  # as the command line does
    hint(Session(numbered(game, 1)).view())  # loading the weights is not a decision
    measurements = Measurements()
    calibrate = not (arguments.no_calibration or game.is_open)
    with suppress(KeyboardInterrupt):
        for number in range(arguments.first, arguments.first + arguments.other_deals):
            for style in _OTHER_PLAY:
                measurements.pick_up(game, number, style)
        for number in range(arguments.first, arguments.first + arguments.deals):
            measurements.play(game, number, simple=not arguments.no_simple, calibrate=calibrate)
    print(
        f"{game.name}: {measurements.deals:,} deals from {arguments.first:,}, "
        f"Python {platform.python_version()}, {time.process_time():.0f} s of CPU time\n"
    )
    print("\n".join(measurements.tables()))
    raise SystemExit(measurements.worst > LIMIT)


if __name__ == "__main__":
    main()
