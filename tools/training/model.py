"""The network of `game.network` in JAX, and the losses that it learns from."""

from functools import cache
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from game.network import UNITS, Design, Features

from .compiling import Floats

Array = Any

LEAST_SPREAD = 0.002
LEVEL_IN_DUELS = 0.2


class Parameters(NamedTuple):
    site: Array
    """By trait, relation and unit."""
    table: Array
    """By trait, layer and unit."""
    mixing: Array
    output: Array


def shapes(design: Design) -> Parameters:
    site, table = map(len, design.trait_names().values())
    return Parameters((site, design.relations, UNITS), (table, 2, UNITS), (UNITS, UNITS), (UNITS,))


def untrained(design: Design, random: np.random.Generator) -> Parameters:
    spreads = Parameters(site=0.03, table=0.03, mixing=0.3 / design.blocks, output=0.15)
    return Parameters(*map(jnp.float32, map(random.normal, [0] * 4, spreads, shapes(design))))


@cache
def strengths(features: Features) -> Floats:
    """By feature and trait."""
    columns = {name: at for at, name in enumerate(features.trait_names())}
    matrix = np.zeros((len(features.traits), len(columns)), np.float32)
    for row, traits in zip(matrix, features.traits, strict=True):
        row[[columns[name] for name in traits]] = list(traits.values())
    return matrix


def layers(design: Design, parameters: Parameters, traits: Array) -> tuple[Array, Array]:
    """The units of the blocks and the hidden ones, before their ReLU.

    Each row is a position: its features' traits, summed for each site and for the table.
    """
    site, table = jnp.split(traits, [len(design.links) * len(parameters.site)], axis=1)
    site = site.reshape(len(traits), len(design.links), -1)
    linked = np.zeros((len(design.links), design.relations, design.blocks), np.float32)
    for at, links in enumerate(design.links):
        for block, relation in links:
            linked[at, relation, block] = 1
    by_relation = jnp.einsum("nst,tru->nsru", site, parameters.site)
    of_table = jnp.einsum("nt,tlu->nlu", table, parameters.table)
    blocks = jnp.einsum("nsru,srb->nbu", by_relation, linked) + of_table[:, :1]
    return blocks, jax.nn.relu(blocks).sum(axis=1) @ parameters.mixing + of_table[:, 1]


def log_odds(design: Design, parameters: Parameters, traits: Array) -> Array:
    _, hidden = layers(design, parameters, traits)
    return jax.nn.relu(hidden) @ parameters.output


def idleness(layer: Array) -> Array:
    """A penalty for units that are nearly always off, or always on."""
    units = layer.reshape(-1, UNITS)
    offset = abs(units.mean(axis=0)) / jax.lax.stop_gradient(units.std(axis=0) + 0.01)
    return (jax.nn.relu(offset - 1) ** 2).mean()


def level_loss(scores: Array, targets: Array) -> Array:
    """The cross-entropy. Each row holds the scores of one position, or of rival plans."""
    return _evened(optax.sigmoid_binary_cross_entropy(scores, targets), scores)


def gap_loss(scores: Array, targets: Array) -> Array:
    """For rivals whose targets are noisy. An error that they share is forgiven."""
    shared = (jax.nn.sigmoid(jax.lax.stop_gradient(scores)) - targets).mean(axis=1, keepdims=True)
    return level_loss(scores, targets + shared)


def duel_loss(scores: Array, targets: Array) -> Array:
    """For rivals whose targets are true chances: which one wins, if only one of them does.

    `gap_loss` would push chances near 0 and 1 past those ends, and the weights would grow and grow.
    """
    wins_alone = targets * (1 - targets[:, ::-1])
    duel = _evened(-wins_alone * jax.nn.log_softmax(scores), scores)
    return duel + LEVEL_IN_DUELS * level_loss(scores, targets)


def _evened(losses: Array, scores: Array) -> Array:
    """Their mean, weighted so that slim chances are learned as well as even ones."""
    chances = jax.nn.sigmoid(jax.lax.stop_gradient(scores))
    spread = (chances * (1 - chances)).mean(axis=1, keepdims=True) + LEAST_SPREAD
    return (losses / jnp.sqrt(spread)).mean()
