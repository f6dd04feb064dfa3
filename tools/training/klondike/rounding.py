"""From a model to the whole numbers that ship, and back."""

import numpy as np

from game.learning.weights import Weights
from tools.training.weight_files import WholeArrays

from .model import FloatModel

SCALE = 512
"""A weight is rounded to one part in so many of a score. A power of two keeps division exact."""
LARGEST_BYTE = 127
USUAL_OUTPUT = 0.15
"""About the size that training gives an output weight."""


def rounded(model: FloatModel) -> WholeArrays:
    """Doubling a unit's inputs is the same as doubling its output, so the inputs take the size."""
    outputs, bias = model.outputs[:-1], model.outputs[-1:]
    inputs = model.inputs * np.abs(outputs) * SCALE
    coarseness = np.ceil(np.abs(inputs).max(axis=(0, 1, 2)) / LARGEST_BYTE)
    return {
        "inputs": np.rint(inputs / coarseness).astype(np.int8),
        "outputs": (np.sign(outputs) * coarseness).astype(np.int16),
        "bias": np.rint(bias * SCALE).astype(np.int16),
    }


def exactly(weights: Weights) -> FloatModel:
    """A model that gives the same scores, to the last bit."""
    inputs, outputs, bias = (weights.arrays[name] for name in ("inputs", "outputs", "bias"))
    model = FloatModel(len(outputs), np.random.default_rng(0))
    model.by_rank[:], model.any_rank[:] = np.reshape(inputs, model.by_rank.shape), 0
    model.outputs[:] = np.array([*outputs, *bias]) / weights.scale
    return model


def restored(weights: Weights) -> FloatModel:
    """The same, with the size shared between inputs and outputs as the learning rate expects."""
    model = exactly(weights)
    sizes = np.abs(model.outputs[:-1]) / USUAL_OUTPUT
    model.by_rank *= sizes
    model.outputs[:-1] /= sizes
    return model
