"""How long the coach takes to review the simple player's games.

python -m tools.benchmarks.reviews tripeaks klondike-draw1 klondike-draw3
"""

import argparse
import statistics
import time

from game.advice import autoplay
from game.catalog import CATALOG
from game.coach.review import review
from game.deal import numbered
from game.jobs import complete
from game.judge import judge_for
from game.rules import AnyGame
from game.session import Session
from tools.benchmarks.solver import FIRST_DEAL


def seconds_to_review(game: AnyGame, number: int) -> float:
    session = Session(numbered(game, number))
    complete(autoplay(session, "simple"))
    started = time.process_time()
    complete(review(session))
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--deals", type=int, default=200)
    arguments = parser.parse_args()
    for game in map(CATALOG.__getitem__, arguments.rules):
        judge_for(game)  # Loading it is no part of the first review's time.
        times = [seconds_to_review(game, FIRST_DEAL + at) for at in range(arguments.deals)]
        median, slowest = statistics.median(times), max(times)
        print(f"| `{game.name}` | {median:.2f} s | {slowest:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
