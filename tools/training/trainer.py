"""The loop that trains every network: play some games, then learn from the latest ones."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import jax
import numpy as np
import optax

from game.network import Design

from . import model
from .compiling import seed_compiled_code
from .model import Array, Parameters
from .samples import ReplayBuffer, Samples, room_for_samples
from .scorer import Scorer, scorer_for

SelfPlay = Callable[[Scorer, Samples, Samples, int], tuple[int, int]]
"""Plays so many games, and notes single positions and pairs of rival plans.

It returns how many it won of those that it played with care, and how many those were.
"""
Loss = Callable[[Array, Array], Array]

GAMES_PER_ROUND = 32
BATCH = 256
"""So many single positions, and as many in pairs."""
ROOM_PER_GAME = 500
WARM_UP = 0.01
WATCHED = 48
"""So many positions of a batch are enough to tell which units are idle."""


class Emphasis(NamedTuple):
    """What a step of learning cares about. Courses that differ only here share compiled code."""

    gap_weight: float
    """How much a pair counts, beside a single position."""
    weight_decay: float = 0.04
    idleness_weight: float = 0.0
    mixing_pace: float = 1.0
    """The second layer's share of the rate. Over many blocks, a small step there goes far."""


class Course(NamedTuple):
    design: Design
    play: SelfPlay
    games: int
    rate: float
    """Of learning, at its highest. It falls to nothing by the last game."""
    uses: float
    """How often a sample is learned from, on average."""
    memory: int
    """How many single positions are kept to learn from, and how many in pairs."""
    emphasis: Emphasis
    pair_loss: Loss = model.gap_loss


class Progress(NamedTuple):
    games: int
    won: int
    careful: int
    parameters: Parameters


def train(
    course: Course, parameters: Parameters, random: np.random.Generator
) -> Iterator[Progress]:
    """Reports after each round."""
    design, rounds = course.design, -(-course.games // GAMES_PER_ROUND)
    seed_compiled_code(int(random.integers(2**31)))
    inputs = len(scorer_for(design, parameters).counts)
    singles, pairs = (room_for_samples(ROOM_PER_GAME * GAMES_PER_ROUND, inputs) for _ in range(2))
    buffers = [ReplayBuffer(design, course.memory, group) for group in (1, 2)]
    hashable = design._replace(links=tuple(map(tuple, design.links)))
    learn = partial(_learn, hashable, course.pair_loss, course.emphasis)
    state = _optimiser(course.emphasis, course.rate).init(parameters)
    owed = 0.0
    for done in range(1, rounds + 1):
        won, careful = course.play(scorer_for(design, parameters), singles, pairs, GAMES_PER_ROUND)
        owed += course.uses * sum(map(ReplayBuffer.take, buffers, (singles, pairs)))
        rate = course.rate * min(done / rounds / WARM_UP, 1 - (done - 1) / rounds)
        while owed > 0:
            batches = [buffer.draw(BATCH, random) for buffer in buffers]
            parameters, state = learn(parameters, state, rate, batches)
            owed -= 2 * BATCH
        yield Progress(done * GAMES_PER_ROUND, won, careful, parameters)


def _optimiser(emphasis: Emphasis, rate: float) -> Any:
    """Muon moves all of a matrix's directions alike, which suits features that overlap so much."""
    matrices = optax.contrib.MuonDimensionNumbers
    by_trait = matrices(reduction_axis=0, output_axis=(1, 2))
    return optax.contrib.muon(
        rate,
        weight_decay=emphasis.weight_decay,
        consistent_rms=0.2,
        muon_weight_dimension_numbers=Parameters(by_trait, by_trait, matrices(), None),
    )


@partial(jax.jit, static_argnames=["design", "pair_loss"])
def _learn(
    design: Design,
    pair_loss: Loss,
    emphasis: Emphasis,
    parameters: Parameters,
    state: Any,
    rate: float,
    batches: list[tuple[Array, Array]],
) -> tuple[Parameters, Any]:
    def total_loss(parameters: Parameters) -> Array:
        watched = model.layers(design, parameters, batches[0][0][:WATCHED])
        total = emphasis.idleness_weight * sum(map(model.idleness, watched))
        losses = (1, model.level_loss), (emphasis.gap_weight, pair_loss)
        for (weight, loss), (traits, targets) in zip(losses, batches, strict=True):
            scores = model.log_odds(design, parameters, traits).reshape(targets.shape)
            total += weight * loss(scores, targets)
        return total

    gradients = jax.grad(total_loss)(parameters)
    updates, state = _optimiser(emphasis, rate).update(gradients, state, parameters)
    updates = updates._replace(mixing=emphasis.mixing_pace * updates.mixing)
    return optax.apply_updates(parameters, updates), state
