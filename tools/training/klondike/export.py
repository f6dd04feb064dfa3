"""From a model to a module of `game.klondike.hint.weights`, and back."""

import textwrap
import zlib
from base64 import b64decode, b64encode

import numpy as np

from game.klondike.hint.network import Weights

from .model import FloatModel

SCALE = 512
"""A weight is rounded to one part in so many of a score. A power of two keeps division exact."""
LARGEST_BYTE = 127
USUAL_OUTPUT = 0.15
"""About the size that training gives an output weight."""


def rounded(model: FloatModel) -> Weights:
    """Doubling a unit's inputs is the same as doubling its output, so the inputs take the size."""
    outputs, bias = model.outputs[:-1], model.outputs[-1]
    inputs = model.inputs * np.abs(outputs) * SCALE
    coarseness = np.ceil(np.abs(inputs).max(axis=(0, 1, 2)) / LARGEST_BYTE)
    packed = zlib.compress(np.rint(inputs / coarseness).astype(np.int8).tobytes(), 9)
    whole_outputs = tuple(map(int, np.sign(outputs) * coarseness))
    return Weights(b64encode(packed).decode(), whole_outputs, round(float(bias) * SCALE), SCALE)


def exactly(weights: Weights) -> FloatModel:
    """A model that gives the same scores, to the last bit."""
    model = FloatModel(len(weights.outputs), np.random.default_rng(0))
    inputs = np.frombuffer(zlib.decompress(b64decode(weights.inputs)), np.int8)
    model.by_rank[:], model.any_rank[:] = inputs.reshape(model.by_rank.shape), 0
    model.outputs[:] = np.array([*weights.outputs, weights.bias]) / weights.scale
    return model


def restored(weights: Weights) -> FloatModel:
    """The same, with the size shared between inputs and outputs as the learning rate expects."""
    model = exactly(weights)
    sizes = np.abs(model.outputs[:-1]) / USUAL_OUTPUT
    model.by_rank *= sizes
    model.outputs[:-1] /= sizes
    return model


def module_text(name: str, weights: Weights) -> str:
    inputs = "\n".join(weights.inputs[at : at + 100] for at in range(0, len(weights.inputs), 100))
    outputs = textwrap.fill(
        ", ".join(map(str, weights.outputs)) + ",",
        100,
        initial_indent=" " * 4,
        subsequent_indent=" " * 4,
    )
    return (
        f'"""Written by `python -m tools.training.klondike {name}`."""\n\n'
        "from ..network import Weights\n\n"
        f'_INPUTS = """\n{inputs}\n"""\n\n'
        f"_OUTPUTS = (\n{outputs}\n)  # fmt: skip\n\n"
        f"WEIGHTS = Weights(_INPUTS, _OUTPUTS, bias={weights.bias}, scale={weights.scale})\n"
    )
