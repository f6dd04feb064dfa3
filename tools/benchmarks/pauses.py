"""The longest that each kind of job keeps the worker from its other work, in every rule set.

python -m tools.benchmarks.pauses

A *slice* is the CPU time from one yield to the next, garbage collection included. Each rule set
gets a new process, so its first jobs also load its solver, hint and weights.
"""

import argparse
import compileall
import platform
import random
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from game.advice import find_hint
from game.best_line import LineSearch
from game.catalog import CATALOG
from game.coach.review import review
from game.deal import LEVELS, Deal, numbered
from game.dealer import winnable_deal
from game.finishing import find_finish
from game.jobs import Job, stop_full_collections
from game.session import Session, replay_session
from game.solving import PAGE_BUDGET, aims_in, dead_end, last_winnable, solve, tidy_line

from .long_games import STYLES, long_game

T = TypeVar("T")

FIRST_DEAL = 500_000_001
LIMIT = 0.05
_SECONDS_TO_DEAL = 3
"""Some levels are too rare in some rule sets to wait for."""

_KINDS = (
    "hint",
    "solve",
    "tidy",
    "best line",
    "last winnable",
    "dead end",
    "finish",
    "deal",
    "review",
    "replay",
)


class SliceMeter:
    def __init__(self) -> None:
        self.longest_slice: defaultdict[str, float] = defaultdict(float)
        self.longest_job: defaultdict[str, float] = defaultdict(float)

    def run(self, kind: str, job: Job[T], seconds: float = float("inf")) -> T:
        """The job's answer. Raises `TimeoutError` after so many seconds."""
        begun = time.process_time()
        while True:
            started = time.process_time()
            try:
                if started - begun > seconds:
                    job.close()
                    raise TimeoutError
                next(job)
            except StopIteration as done:
                answer: T = done.value
                return answer
            finally:
                now = time.process_time()
                self.longest_slice[kind] = max(self.longest_slice[kind], now - started)
                self.longest_job[kind] = max(self.longest_job[kind], now - begun)

    def play(self, deal: Deal) -> Session:
        """The hint's game, with the page's checks for a dead end and a finish after every move."""
        session = Session(deal)
        while move := self.run("hint", find_hint(session.view())).move:
            session.play(move)
            self.run("dead end", dead_end(session.view()))
            self.run("finish", find_finish(session))
        return session

    def solve(self, session: Session) -> None:
        game, position = session.game, session.position
        if line := self.run("solve", solve(game, position, PAGE_BUDGET)).moves:
            self.run("tidy", tidy_line(game, position, line))
            for aim in aims_in(game):
                self.run("best line", LineSearch(session, line, aim, PAGE_BUDGET).run())

    def look_back(self, session: Session) -> None:
        self.run("replay", replay_session(session.deal, session.moves))
        self.run("hint", find_hint(session.view()))
        self.run("dead end", dead_end(session.view()))
        self.solve(session)
        self.run("last winnable", last_winnable(session, PAGE_BUDGET))
        self.run("review", review(session))


def measured(rules: str, deals: int, long_deals: int) -> SliceMeter:
    stop_full_collections()  # as the command line does
    game, meter = CATALOG[rules], SliceMeter()
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        session = meter.play(numbered(game, number))
        meter.solve(Session(session.deal))
        meter.look_back(session)
    for number in range(FIRST_DEAL, FIRST_DEAL + long_deals):
        for style in STYLES:
            meter.look_back(long_game(numbered(game, number), style))
    for level in (None, *LEVELS):
        try:
            meter.run("deal", winnable_deal(game, random.Random(1), level), _SECONDS_TO_DEAL)
        except TimeoutError:
            continue
    return meter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(CATALOG), metavar="RULES")
    parser.add_argument("--deals", type=int, default=5, help="played by the hint")
    parser.add_argument("--long-deals", type=int, default=1, help="played in each long style")
    arguments = parser.parse_args()
    if unknown := set(arguments.rules) - set(CATALOG):
        parser.error(f"there is no rule set {min(unknown)}")
    compileall.compile_dir(Path(__file__).parents[2] / "game", quiet=1)  # The site ships bytecode.
    print(f"Python {platform.python_version()} on {platform.machine()}. Longest slice, in ms:\n")
    heads = ["Rules", *map(str.capitalize, _KINDS), "Longest hint, s", "Longest review, s"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    worst = 0.0
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for rules in arguments.rules:
            meter = pool.submit(measured, rules, arguments.deals, arguments.long_deals).result()
            cells = [f"{1000 * meter.longest_slice[kind]:.0f}" for kind in _KINDS]
            cells += [f"{meter.longest_job[kind]:.1f}" for kind in ("hint", "review")]
            print(f"| `{rules}` | {' | '.join(cells)} |", flush=True)
            worst = max(worst, *meter.longest_slice.values())
    print(f"\nLongest of all: {1000 * worst:.0f} ms. The limit is {1000 * LIMIT:.0f} ms.")
    raise SystemExit(worst > LIMIT)


if __name__ == "__main__":
    main()
