"""What self-play leaves to learn from: positions, each with the chance that it should be given."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from game.network import Design

from .compiling import Floats, Integers, compiled, inner_loop
from .model import strengths
from .scorer import Scorer


class Samples(NamedTuple):
    """Room for the samples of one round. Any more are dropped."""

    counts: Integers
    targets: Floats
    written: Integers
    """One number: how many there are."""


def room_for_samples(size: int, inputs: int) -> Samples:
    return Samples(np.zeros((size, inputs), np.int8), np.zeros(size, np.float32), np.zeros(1, int))


@inner_loop
def note(samples: Samples, scorer: Scorer, target: float) -> None:
    """Of the position that the scorer holds."""
    slot, counts = samples.written[0], scorer.counts
    if slot < len(samples.targets):
        samples.written[0] += 1
        samples.targets[slot] = target
        for at in range(len(counts)):
            samples.counts[slot, at] = counts[at]


class ReplayBuffer:
    """A ring of the latest samples, as the model reads them, in groups that stay together."""

    def __init__(self, design: Design, size: int, group: int) -> None:
        parts = [design.site_features] * len(design.links) + [design.table_features]
        matrix = sparse.block_diag([sparse.csr_array(strengths(part)) for part in parts], "csr")
        self._strengths = matrix.indptr, matrix.indices, matrix.data
        self._traits = np.zeros((size, matrix.shape[1]), np.float32)
        self._targets = np.zeros(size, np.float32)
        self._group, self._written = group, 0

    def take(self, samples: Samples) -> int:
        """Empties the samples into the ring, and says how many there were."""
        count, samples.written[0] = int(samples.written[0]), 0
        slots = (self._written + np.arange(count)) % len(self._targets)
        self._targets[slots] = samples.targets[:count]
        _sum_traits(self._traits, slots, samples.counts, *self._strengths)
        self._written += count
        return count

    def draw(self, count: int, random: np.random.Generator) -> tuple[Floats, Floats]:
        """Positions, and their targets with a row for each group."""
        groups = max(min(self._written, len(self._targets)) // self._group, 1)
        firsts = self._group * random.integers(groups, size=(count // self._group, 1))
        slots = firsts + np.arange(self._group)
        return self._traits[slots.ravel()], self._targets[slots]


@compiled
def _sum_traits(
    into: Floats, slots: Integers, counts: Integers, starts: Integers, traits: Integers, by: Floats
) -> None:
    """`into[slots] = counts @ strengths`, skipping the many zeros of both."""
    for row, slot in enumerate(slots):
        into[slot] = 0
        for feature in range(len(starts) - 1):
            if counts[row, feature]:
                for at in range(starts[feature], starts[feature + 1]):
                    into[slot, traits[at]] += counts[row, feature] * by[at]
