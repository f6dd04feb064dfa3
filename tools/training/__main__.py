"""Trains networks by their recipes, and writes their weights.

python -m tools.training draw3 draw1
"""

import argparse
import time
from itertools import islice
from math import ceil
from pathlib import Path

import numpy as np

from .model import untrained
from .recipes import RECIPES
from .trainer import GAMES_PER_ROUND, Course, train
from .weight_files import read_weights, write_weights

REPORTS = 10


def make(name: str, seed: int, games: int | None = None, into: Path | None = None) -> None:
    folder, parent, courses = RECIPES[name]
    stem = (into or folder) / name
    command = f"python -m {__package__} {name} --seed {seed}"
    if games:
        command += f" --games {games}"
    for number, course in enumerate(courses):
        start = stem.with_name(parent) if parent else None
        take(course._replace(games=games or course.games), seed + number, start, stem, command)
        parent = name


def take(course: Course, seed: int, start: Path | None, stem: Path, command: str) -> None:
    """The weights are written at every report, so a run that is cut short leaves some."""
    design, random, started = course.design, np.random.default_rng(seed), time.process_time()
    rounds = train(
        course, read_weights(start, design) if start else untrained(design, random), random
    )
    while some := list(islice(rounds, ceil(course.games / GAMES_PER_ROUND / REPORTS))):
        write_weights(stem, design, some[-1].parameters, command)
        share = sum(done.won for done in some) / sum(done.careful for done in some)
        seconds = time.process_time() - started
        print(
            f"{stem.name}: {some[-1].games:,} games, {seconds:.0f} s, won {share:.1%}", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="+", choices=RECIPES, metavar="NAME", help=", ".join(RECIPES)
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, help="in each course, for a trial")
    parser.add_argument("--into", type=Path, metavar="DIR", help="instead of the game's folder")
    arguments = parser.parse_args()
    for name in arguments.names:
        make(name, arguments.seed, arguments.games, arguments.into)


if __name__ == "__main__":
    main()
