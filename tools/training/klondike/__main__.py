"""Trains one network of the Klondike hint, and writes its module. Needs NumPy and Numba.

python -m tools.training.klondike draw3
"""

import argparse
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.klondike.hint import weights
from game.klondike.hint.features import PLANE_COUNT
from game.klondike.hint.search import Effort
from game.klondike.hint.table import UNLIMITED

from .export import module_text, restored, rounded
from .model import BATCH, Model
from .selfplay import Lessons, play


class Course(NamedTuple):
    units: int
    games: dict[tuple[int, int], int]
    """Games in each round, by cards in a draw and turnovers allowed."""
    rounds: int
    effort: Effort
    """Less than the hint's own: more games teach more than a deeper search does."""


COURSES = {
    "draw3": Course(32, {(3, UNLIMITED): 200}, 1500, Effort(60, 600, 0.1, 1)),
    "draw1": Course(16, {(1, UNLIMITED): 200}, 800, Effort(30, 300, 0.05, 1)),
    "limited": Course(
        16, {(3, 2): 40, (1, 2): 20, (3, 0): 80, (1, 0): 80}, 800, Effort(25, 300, 0.03, 1)
    ),
}

FIRST_RATE, LAST_RATE = 1.5e-3, 1e-4
STRAYING = 0.01
"""The share of plans chosen at random, so that the network knows bad positions too."""
LESSONS_KEPT = 1_500_000
USES_PER_LESSON = 2
ROUNDS_PER_REPORT = 100


def train(model: Model, course: Course, random: np.random.Generator) -> None:
    planes = np.zeros((LESSONS_KEPT, PLANE_COUNT), np.int64)
    lessons = Lessons(planes, np.zeros(LESSONS_KEPT, np.float32), np.zeros(1, np.int64))
    wins = dict.fromkeys(course.games, 0)
    for done, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, course.rounds), 1):
        network, known = model.network(), int(lessons.written[0])
        for rules, count in course.games.items():
            seeds = random.integers(2**31, size=count)
            wins[rules] += play(network, rules, course.effort, STRAYING, lessons, seeds)

        written = int(lessons.written[0])
        for _ in range(round((written - known) * USES_PER_LESSON / BATCH)):
            batch = random.integers(min(written, LESSONS_KEPT), size=BATCH)
            model.learn(lessons.planes[batch], lessons.targets[batch], rate)

        if done % ROUNDS_PER_REPORT == 0:
            shares = (wins[rules] / ROUNDS_PER_REPORT / course.games[rules] for rules in wins)
            print(
                f"Round {done} of {course.rounds}: won", *map("{:.1%}".format, shares), flush=True
            )
            wins = dict.fromkeys(wins, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=COURSES)
    parser.add_argument("--rounds", type=int, help="instead of the whole course")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=Path(weights.__file__).parent, metavar="DIR")
    arguments = parser.parse_args()

    course, random = COURSES[arguments.name], np.random.default_rng(arguments.seed)
    if arguments.resume:
        model = restored(import_module(f"{weights.__name__}.{arguments.name}").WEIGHTS)
    else:
        model = Model(course.units, random)
    train(model, course._replace(rounds=arguments.rounds or course.rounds), random)
    path = arguments.into / f"{arguments.name}.py"
    path.write_text(module_text(arguments.name, rounded(model)), encoding="utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
