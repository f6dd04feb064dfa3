"""Trains both networks, the one without wrap from the one with, and writes their weights.

The decks come from the seed, not from deal numbers, so no benchmark deal is ever seen.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.cards import DECK
from game.tripeaks import hint
from game.tripeaks.hint.features import FEATURE_NAMES
from game.tripeaks.hint.network import weights_name
from tools.training.weight_files import write_weights

from . import selfplay, shared_weights
from .compiled_runs import new_table
from .compiling import Floats
from .model import new_layers, new_weights
from .optimiser import Optimiser


class Stage(NamedTuple):
    wraps: bool
    games: int
    rate: float
    comparing: float
    is_first: bool = False
    is_last: bool = False


_STAGES = (
    Stage(wraps=True, games=40_000, rate=0.002, comparing=0.1, is_first=True),
    Stage(wraps=True, games=120_000, rate=0.0014, comparing=0.5, is_last=True),
    Stage(wraps=False, games=70_000, rate=0.0014, comparing=0.5, is_last=True),
)

_GAMES_PER_STEP = 16
_WARM_UP_STEPS = 50
_GREEDY_STEPS = 400
_FIRST_LEAK = 0.125
_REPORTS = 5
_SHIPPED = Path(hint.__file__).parent / "weights"
_RANKS_OF_DECK = np.array([card.rank - 1 for card in DECK])


def train(parameters: list[Floats], stage: Stage, random: np.random.Generator) -> None:
    learner = selfplay.new_learner(new_weights(), new_layers(), new_weights())
    table = new_table(wraps=stage.wraps)
    optimisers = [Optimiser(matrix) for matrix in parameters]
    steps = stage.games // _GAMES_PER_STEP
    wins = []
    for step in range(steps):
        to_go = 1 - step / steps
        greed = stage.is_first * max(0.0, 1 - step / _GREEDY_STEPS)
        learner.layers.leak[0] = stage.is_first * _FIRST_LEAK * min(1, 2 * to_go)
        shared_weights.expand(parameters, learner.weights)
        decks = random.permuted(np.tile(_RANKS_OF_DECK, (_GAMES_PER_STEP, 1)), axis=1)
        wins.append(selfplay.learn(learner, table, decks, greed, stage.comparing))
        rate = stage.rate * min(step / _WARM_UP_STEPS, to_go if stage.is_last else 1)
        for optimiser, gradient in zip(
            optimisers, shared_weights.collect(learner.gradient), strict=True
        ):
            optimiser.step(gradient, rate)
        for part in learner.gradient:
            part.fill(0)
        if len(wins) == steps // _REPORTS:
            print(f"  {np.mean(wins) / _GAMES_PER_STEP:.1%} won while exploring", flush=True)
            wins.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", type=float, default=1, help="a factor on the count of games")
    parser.add_argument("--to", type=Path, default=_SHIPPED, metavar="FOLDER")
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    selfplay.seed(arguments.seed)
    parameters = shared_weights.initial(random)
    for planned in _STAGES:
        stage = planned._replace(games=round(planned.games * arguments.length))
        print(stage, flush=True)
        train(parameters, stage, random)
        if stage.is_last:
            write_weights(
                arguments.to / weights_name(stage.wraps),
                shared_weights.as_integers(parameters),
                recipe=f"python -m {__package__} --length {arguments.length:g}",
                seed=arguments.seed,
                scale=shared_weights.SCALE,
                features=FEATURE_NAMES,
            )


if __name__ == "__main__":
    main()
