"""How long a puzzle takes to make, and whether its answer wins more often than its trap.

python -m tools.benchmarks.puzzles tripeaks golf --puzzles 30 --redeals 20
"""

import argparse
import statistics
import time
from random import Random

from game.advice import hint
from game.catalog import CATALOG
from game.coach.puzzles import make_puzzle
from game.coach.report import Puzzle
from game.deal import LEVELS
from game.jobs import complete, stop_full_collections
from game.judge import judge_for
from game.rules import AnyGame
from tools.coach.players import true_gain

SEED = 720_000_001


def made(game: AnyGame, count: int) -> tuple[list[Puzzle], list[float]]:
    """The puzzles, and the CPU seconds of each search, also of one that found none."""
    judge_for(game)  # Loading it is no part of the first search.
    rng, puzzles, times = Random(SEED), [], []
    for _ in range(count):
        started = time.process_time()
        if puzzle := complete(make_puzzle(game, rng)):
            puzzles.append(puzzle)
        times.append(time.process_time() - started)
    return puzzles, times


def gain_of(puzzle: Puzzle, redeals: int) -> float:
    session, trap = puzzle.set_up()
    view = session.view()
    return true_gain(
        session, session.cursor, hint(view).moves, (trap,), redeals if view.unseen else 1
    )


def row(game: AnyGame, count: int, redeals: int) -> str:
    puzzles, times = made(game, count)
    cells = [
        f"`{game.name}`",
        f"{len(puzzles)} of {count}",
        f"{statistics.mean(times):.2f} s ({max(times):.1f})",
        ", ".join(str(sum(one.level is level for one in puzzles)) for level in LEVELS),
    ]
    if redeals and len(puzzles) > 1:
        gains = [gain_of(one, redeals) for one in puzzles]
        error = statistics.stdev(gains) / len(gains) ** 0.5
        signs = sum(g > 0 for g in gains), gains.count(0), sum(g < 0 for g in gains)
        cells += [str(redeals), f"{statistics.mean(gains):.2f} ±{error:.2f}"]
        cells.append(", ".join(map(str, signs)))
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--puzzles", type=int, default=30)
    parser.add_argument("--redeals", type=int, default=20, help="to play each out on; 0 for none")
    arguments = parser.parse_args()
    stop_full_collections()
    for name in arguments.rules:
        print(row(CATALOG[name], arguments.puzzles, arguments.redeals), flush=True)


if __name__ == "__main__":
    main()
