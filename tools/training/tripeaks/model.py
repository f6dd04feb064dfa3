"""The network of `game.tripeaks.hint.network` in floating point, with its gradient."""

from typing import NamedTuple

import numpy as np

from game.tripeaks.hint.features import RANK_FEATURES, TABLE_FEATURES
from game.tripeaks.hint.network import CHANNELS, HIDDEN, REACH
from game.tripeaks.hint.runs import RANKS

from .compiling import Floats, Ints, compiled

WINDOW = (2 * REACH + 1) * CHANNELS
RING = RANKS * CHANNELS
MARGIN = REACH * CHANNELS
"""Room on either side of the ring for windows that stick out."""

# A sample is a row of integers: two counts, the table features, then (rank feature, rank) pairs.
TABLE_COUNT, RANK_COUNT, TABLE_START, RANK_START, SAMPLE_SIZE = 0, 1, 2, 32, 112

_ZERO = np.float32(0)


class FloatWeights(NamedTuple):
    rank_rows: Floats
    table_rows: Floats
    mixing: Floats
    output: Floats


def new_weights() -> FloatWeights:
    shapes = (
        (RANK_FEATURES, WINDOW),
        (TABLE_FEATURES, CHANNELS + HIDDEN),
        (CHANNELS, HIDDEN),
        (HIDDEN,),
    )
    return FloatWeights(*(np.zeros(shape, np.float32) for shape in shapes))


class Layers(NamedTuple):
    """Room for one pass through the network."""

    ring: Floats
    table: Floats
    pooled: Floats
    hidden: Floats
    leak: Floats
    """One number: the slope of a unit below zero. It keeps units alive early on, and ends at 0."""


def new_layers() -> Layers:
    sizes = (RING + 2 * MARGIN, CHANNELS + HIDDEN, CHANNELS, HIDDEN, 1)
    return Layers(*(np.zeros(size, np.float32) for size in sizes))


# Loops below run to `len(...)`: the compiler vectorises those, but unrolls short constant ones.


@compiled
def forward(weights: FloatWeights, sample: Ints, wraps: bool, layers: Layers) -> float:
    """The log-odds of a win."""
    ring, table, pooled, hidden, leaks = layers
    leak = leaks[0]
    _clear(ring)
    _clear(table)
    _clear(pooled)
    for at in range(sample[TABLE_COUNT]):
        _add(table, weights.table_rows[sample[TABLE_START + at]])
    for at in range(RANK_START, RANK_START + 2 * sample[RANK_COUNT], 2):
        _add(ring[sample[at + 1] * CHANNELS :], weights.rank_rows[sample[at]])
    if wraps:
        for i in range(len(ring) - RING):
            ring[i] = ring[RING + i] = ring[i] + ring[RING + i]
    for rank in range(RANKS):
        units = ring[MARGIN + rank * CHANNELS :]
        for i in range(len(pooled)):
            units[i] += table[i]
            pooled[i] += max(units[i], leak * units[i])
    _clear(hidden)
    for i in range(len(pooled)):
        _add_scaled(hidden, weights.mixing[i], pooled[i])
    odds = _ZERO
    for j in range(len(hidden)):
        hidden[j] += table[CHANNELS + j]
        hidden[j] = max(hidden[j], leak * hidden[j])
        odds += hidden[j] * weights.output[j]
    return float(odds)


@compiled
def backward(
    weights: FloatWeights,
    sample: Ints,
    wraps: bool,
    layers: Layers,
    error: float,
    gradient: FloatWeights,
) -> None:
    """Adds the gradient for the sample that `forward` saw last. Each layer becomes its error."""
    ring, table, pooled, hidden, leaks = layers
    leak = leaks[0]
    _add_scaled(gradient.output, hidden, np.float32(error))
    _clear(table)
    for j in range(len(hidden)):
        table[CHANNELS + j] = hidden[j] = error * weights.output[j] * (1 if hidden[j] > 0 else leak)
    for i in range(len(pooled)):
        _add_scaled(gradient.mixing[i], hidden, pooled[i])
        total = _ZERO
        for j in range(len(hidden)):
            total += hidden[j] * weights.mixing[i, j]
        pooled[i] = total
    for rank in range(RANKS):
        units = ring[MARGIN + rank * CHANNELS :]
        for i in range(len(pooled)):
            units[i] = pooled[i] * (np.float32(1) if units[i] > 0 else leak)
            table[i] += units[i]
    for i in range(MARGIN):
        ring[i] = ring[RING + i] * wraps
        ring[MARGIN + RING + i] = ring[MARGIN + i] * wraps
    for at in range(sample[TABLE_COUNT]):
        _add(gradient.table_rows[sample[TABLE_START + at]], table)
    for at in range(RANK_START, RANK_START + 2 * sample[RANK_COUNT], 2):
        start = sample[at + 1] * CHANNELS
        _add(gradient.rank_rows[sample[at]], ring[start : start + WINDOW])


@compiled
def _clear(layer: Floats) -> None:
    for i in range(len(layer)):
        layer[i] = 0


@compiled
def _add(total: Floats, row: Floats) -> None:
    for i in range(len(row)):
        total[i] += row[i]


@compiled
def _add_scaled(total: Floats, row: Floats, scale: np.float32) -> None:
    for i in range(len(row)):
        total[i] += scale * row[i]
