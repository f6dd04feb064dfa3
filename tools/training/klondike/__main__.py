"""Trains one network of the Klondike hint, and writes its weights. Needs NumPy and Numba.

python -m tools.training.klondike draw3
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.klondike import hint
from game.klondike.hint.features import PLANE_COUNT, PLANE_NAMES
from game.klondike.hint.network import trained
from game.klondike.hint.search import Effort
from game.klondike.hint.state import UNLIMITED
from tools.training.weight_files import write_weights

from .compiled_search import Floats, Integers
from .model import BATCH, PAIRS, FloatModel
from .rounding import SCALE, restored, rounded
from .selfplay import PlaySettings, ReplayBuffer, play


class Recipe(NamedTuple):
    units: int
    games: dict[tuple[int, int], int]
    """Games in each round, by cards in a draw and turnovers allowed."""
    rounds: int
    settings: PlaySettings


RECIPES = {
    "draw3": Recipe(
        32, {(3, UNLIMITED): 100}, 2500, PlaySettings(Effort(50, 400, 0.1, 1), 0.5, 0.5, 2)
    ),
    "draw1": Recipe(
        16, {(1, UNLIMITED): 100}, 1500, PlaySettings(Effort(30, 200, 0.1, 1), 0.5, 0.7, 3)
    ),
    "three_passes": Recipe(
        16, {(3, 2): 60, (1, 2): 20}, 1500, PlaySettings(Effort(20, 200, 0.01, 1), 0.7, 0.3, 4)
    ),
    "one_pass": Recipe(
        16, {(3, 0): 100, (1, 0): 100}, 1500, PlaySettings(Effort(20, 200, 0.0, 1), 0.85, 0.3, 6)
    ),
}

FIRST_RATE, LAST_RATE = 1.5e-3, 1e-4
SAMPLES_KEPT = 1_000_000
USES_PER_SAMPLE = 1.5
ROUNDS_PER_REPORT = 100
SHIPPED = Path(hint.__file__).parent / "weights"


def _empty_buffer() -> ReplayBuffer:
    planes = np.zeros((SAMPLES_KEPT, PLANE_COUNT), np.int64)
    return ReplayBuffer(planes, np.zeros(SAMPLES_KEPT, np.float32), np.zeros(1, np.int64))


def _batch(
    samples: ReplayBuffer, pairs: ReplayBuffer, random: np.random.Generator
) -> tuple[Integers, Floats]:
    singles = random.integers(min(samples.written[0], SAMPLES_KEPT), size=BATCH - 2 * PAIRS)
    firsts = 2 * random.integers(min(pairs.written[0], SAMPLES_KEPT) // 2, size=PAIRS)
    paired = np.column_stack([firsts, firsts + 1]).ravel()
    return (
        np.concatenate([samples.planes[singles], pairs.planes[paired]]),
        np.concatenate([samples.targets[singles], pairs.targets[paired]]),
    )


def train(
    model: FloatModel, recipe: Recipe, first_rate: float, random: np.random.Generator
) -> None:
    samples, pairs = _empty_buffer(), _empty_buffer()
    wins = dict.fromkeys(recipe.games, 0)
    for done, rate in enumerate(np.geomspace(first_rate, LAST_RATE, recipe.rounds), 1):
        network, known = model.network(), int(samples.written[0])
        for rules, count in recipe.games.items():
            seeds = random.integers(2**31, size=count)
            wins[rules] += play(network, rules, recipe.settings, samples, pairs, seeds)
        for _ in range(round((samples.written[0] - known) * USES_PER_SAMPLE / BATCH)):
            model.learn(*_batch(samples, pairs, random), rate)

        if done % ROUNDS_PER_REPORT == 0:
            shares = (wins[rules] / ROUNDS_PER_REPORT / recipe.games[rules] for rules in wins)
            print(f"Round {done}: won", *map("{:.1%}".format, shares), flush=True)
            wins = dict.fromkeys(wins, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--rounds", type=int, help="instead of the whole recipe")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--rate", type=float, default=FIRST_RATE, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=SHIPPED, metavar="DIR")
    arguments = parser.parse_args()

    recipe, random = RECIPES[arguments.name], np.random.default_rng(arguments.seed)
    if arguments.resume:
        model = restored(trained(arguments.name).weights)
    else:
        model = FloatModel(recipe.units, random)
    rounds = arguments.rounds or recipe.rounds
    train(model, recipe._replace(rounds=rounds), arguments.rate, random)
    command = f"python -m {__package__} {arguments.name} --rounds {rounds} --rate {arguments.rate}"
    write_weights(
        stem := arguments.into / arguments.name,
        rounded(model),
        recipe=command + " --resume" * arguments.resume,
        seed=arguments.seed,
        scale=SCALE,
        features=PLANE_NAMES,
    )
    print(f"Wrote {stem}.bin and {stem}.json")


if __name__ == "__main__":
    main()
