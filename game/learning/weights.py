"""A network's weights: little-endian 16-bit numbers in its game's `data/weights/NAME.bin`.

The manifest `weights/NAME.json` describes them:

recipe  The command that makes them again.
scale   What stands for 1.
arrays  Each one's shape, in the order of the file.
traits  The names of the rows of the arrays `site` and `table`.
"""

import json
import struct
from collections.abc import Mapping, Sequence
from math import prod

from ..rules import AnyGame
from .design import Design

Weights = Mapping[str, Sequence[int]]
"""Each array flat, with its last index running fastest."""


def load_weights(game: type[AnyGame], name: str, design: Design) -> Weights:
    manifest, data = (game.read_data(f"weights/{name}.{kind}") for kind in ("json", "bin"))
    return parse_weights(manifest, data, design)


def parse_weights(manifest: bytes, data: bytes, design: Design) -> Weights:
    described, arrays, offset = json.loads(manifest), {}, 0
    if (described["traits"], described["scale"]) != (design.trait_names(), design.precision.scale):
        raise AssertionError(f"The design has changed. Run: {described['recipe']}")
    for name, shape in described["arrays"].items():
        numbers = struct.Struct(f"<{prod(shape)}h")
        arrays[name] = numbers.unpack_from(data, offset)
        offset += numbers.size
    if offset != len(data):
        raise AssertionError(f"The manifest describes {offset} bytes of {len(data)}.")
    return arrays
