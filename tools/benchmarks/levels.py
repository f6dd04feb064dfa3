"""How soon a winnable deal of each level is found, and how often the two players win it.

python -m tools.benchmarks.levels spider-2suit --deals 40
"""

import argparse
import random
import statistics
import time

from game.advice import PLAYERS, autoplay
from game.catalog import CATALOG
from game.deal import LEVELS, Dealt
from game.dealer import winnable_deal
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from game.session import Session


def row(game: AnyGame, level: Dealt, count: int) -> str:
    rng, times, deals = random.Random(f"{game.name} {level}"), [], []
    for _ in range(count):
        started = time.process_time()
        deals.append(complete(winnable_deal(game, rng, level)))
        times.append(time.process_time() - started)
    cells = [f"`{game.name}`", level.capitalize()]
    cells += [f"{seconds:.2f} s" for seconds in (statistics.median(times), max(times))]
    cells.append(f"{sum(seconds <= 1 for seconds in times)}")
    for player in PLAYERS:
        cells.append(f"{sum(complete(autoplay(Session(deal), player)) for deal in deals)}")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--deals", type=int, default=40, help="for each level")
    arguments = parser.parse_args()
    stop_full_collections()
    heads = ["Rules", "Level", "Median search", "Longest", "Within 1 s"]
    heads += [f"{player.capitalize()} wins" for player in PLAYERS]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for rules in arguments.rules:
        for level in LEVELS:
            print(row(CATALOG[rules], level, arguments.deals), flush=True)


if __name__ == "__main__":
    main()
