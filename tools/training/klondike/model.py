"""The network of `game.klondike.hint.network` as arrays, and how it learns."""

import numpy as np

from game.klondike.hint.features import PLANE_COUNT
from game.klondike.hint.network import KINSHIP_COUNT, KINSHIPS, RANK_COUNT, SUIT_COUNT

from .compiled_search import FloatNetwork, Floats, Integers, vectorised

BATCH = 1024
MOMENTUM, SMOOTHING = 0.9, 0.995
DECAY = 0.02
WARM_UP_STEPS = 100
PACES = (1, 0.3, 0.5)
"""The share of the learning rate for each of a model's parts."""
EPSILON = 1e-3
PAIRS = BATCH // 4
"""So many pairs end each batch. Of these, only the difference between the two is learned."""
PAIR_WEIGHT = 2.0
LEAST_SPREAD = 0.001
TINY = 1e-20
"""Keeps the moments of unused weights from becoming subnormal numbers, which are slow."""

_KINSHIP = np.array(KINSHIPS)


class FloatModel:
    """A weight is the sum of one for its rank and one for all ranks, which is learned sooner."""

    def __init__(self, units: int, random: np.random.Generator) -> None:
        shape = (PLANE_COUNT, RANK_COUNT, KINSHIP_COUNT, units)
        self.by_rank = random.normal(0, 0.02, shape).astype(np.float32)
        self.any_rank = random.normal(0, 0.02, (PLANE_COUNT, 1, *shape[2:])).astype(np.float32)
        self.outputs = np.append(np.resize([0.05, -0.05], units), 0).astype(np.float32)
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self._steps = 0

    @property
    def parts(self) -> tuple[Floats, Floats, Floats]:
        return self.by_rank, self.any_rank, self.outputs

    @property
    def inputs(self) -> Floats:
        return self.by_rank + self.any_rank

    def network(self) -> FloatNetwork:
        rows = _spread(self.inputs)
        outputs = np.append(np.tile(self.outputs[:-1], SUIT_COUNT), self.outputs[-1])
        lanes = np.zeros(rows.shape[-1], np.float32)
        return FloatNetwork(rows, outputs, np.zeros(len(rows), np.int64), lanes)

    def learn(self, planes: Integers, targets: Floats, rate: float) -> None:
        """One step of AdamW."""
        by_rank, outputs = _gradients(self.network(), planes, targets)
        gradients = (by_rank, by_rank.sum(axis=1, keepdims=True), outputs)
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP_STEPS)
        for part, gradient, moments, pace in zip(
            self.parts, gradients, self._moments, PACES, strict=True
        ):
            _adam(
                part.ravel(), gradient.ravel(), moments[0].ravel(), moments[1].ravel(), rate * pace
            )


@vectorised
def _adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    for at, slope in enumerate(gradient):
        mean[at] += (1 - MOMENTUM) * (slope - mean[at]) + TINY
        square[at] += (1 - SMOOTHING) * (slope * slope - square[at]) + TINY
        weights[at] -= rate * (mean[at] / (np.sqrt(square[at]) + EPSILON) + DECAY * weights[at])


@vectorised
def _spread(inputs: Floats) -> Floats:
    """From plane, rank, kinship and unit to plane, card and lane."""
    units = inputs.shape[-1]
    rows = np.empty((len(inputs), RANK_COUNT * SUIT_COUNT, SUIT_COUNT * units), np.float32)
    for plane, card, block in np.ndindex(len(inputs), len(_KINSHIP), SUIT_COUNT):
        source = inputs[plane, card // SUIT_COUNT, _KINSHIP[card, block]]
        target = rows[plane, card, block * units :]
        for unit in range(units):
            target[unit] = source[unit]
    return rows


@vectorised
def _gathered(rows: Floats) -> Floats:
    """The gradient of `_spread`."""
    units = rows.shape[-1] // SUIT_COUNT
    inputs = np.zeros((len(rows), RANK_COUNT, KINSHIP_COUNT, units), np.float32)
    for plane, card, block in np.ndindex(len(rows), len(_KINSHIP), SUIT_COUNT):
        source = rows[plane, card, block * units :]
        target = inputs[plane, card // SUIT_COUNT, _KINSHIP[card, block]]
        for unit in range(units):
            target[unit] += source[unit]
    return inputs


@vectorised
def _slopes(chances: Floats, targets: Floats) -> Floats:
    """Of the cross-entropy, weighted so that slim chances are learned as well as even ones."""
    errors, spreads = chances - targets, chances * (1 - chances)
    for first in range(len(errors) - 2 * PAIRS, len(errors), 2):
        error = PAIR_WEIGHT * (errors[first] - errors[first + 1])
        errors[first], errors[first + 1] = error, -error
        spreads[first : first + 2] = spreads[first : first + 2].mean()
    slopes: Floats = (errors / 2 / np.sqrt(spreads + LEAST_SPREAD)).astype(np.float32)
    return slopes


@vectorised
def _gradients(network: FloatNetwork, planes: Integers, targets: Floats) -> tuple[Floats, Floats]:
    rows, outputs = network.rows, network.outputs
    width = rows.shape[-1]
    units = width // SUIT_COUNT
    # Plane by plane, so that the rows in use stay in the cache.
    lanes = np.zeros((len(targets), width), np.float32)
    for plane, sample in np.ndindex(len(rows), len(targets)):
        cards = int(planes[sample, plane])
        while cards:
            bit = ((cards & -cards) - 1).bit_count()
            cards &= cards - 1
            for lane in range(width):
                lanes[sample, lane] += rows[plane, bit, lane]

    lanes = np.maximum(lanes, np.float32(0))
    scores = (lanes * outputs[:-1]).sum(axis=1) + outputs[-1]
    errors = _slopes(1 / (1 + np.exp(-scores)), targets)
    by_output = np.zeros(units + 1, np.float32)
    by_output[-1] = errors.sum()
    for sample, error in enumerate(errors):
        for lane in range(width):
            by_output[lane % units] += error * lanes[sample, lane]
            lanes[sample, lane] = error * outputs[lane] * (lanes[sample, lane] > 0)

    by_row = np.zeros_like(rows)
    for plane, sample in np.ndindex(len(rows), len(targets)):
        cards = int(planes[sample, plane])
        while cards:
            bit = ((cards & -cards) - 1).bit_count()
            cards &= cards - 1
            for lane in range(width):
                by_row[plane, bit, lane] += lanes[sample, lane]
    return _gathered(by_row), by_output
