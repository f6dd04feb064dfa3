"""A network's weights: whole numbers in `weights/NAME.bin`, described by `weights/NAME.json`.

recipe, seed  How they were made. The seed is null if no single run made them.
scale         What stands for 1.
arrays        Each one's shape and `struct` type, in the order of the file. It is little-endian.
features      The names of the network's inputs, in order.
"""

import json
import pkgutil
import struct
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple


class Weights(NamedTuple):
    features: Sequence[str]
    scale: int
    arrays: Mapping[str, Sequence[int]]
    """Each one flat, with its last index running fastest."""


def load_weights(package: str, name: str, features: Sequence[str]) -> Weights:
    """`features` are the inputs that the code will give."""
    manifest, data = (
        pkgutil.get_data(package, f"weights/{name}.{kind}") or b"" for kind in ("json", "bin")
    )
    weights = parse_weights(manifest, data)
    if list(weights.features) != list(features):
        raise AssertionError(f"The weights {name} were trained on other features.")
    return weights


def parse_weights(manifest: bytes, data: bytes) -> Weights:
    described, arrays, offset = json.loads(manifest), {}, 0
    for name, array in described["arrays"].items():
        layout = struct.Struct(f"<{prod(array['shape'])}{array['type']}")
        arrays[name] = layout.unpack_from(data, offset)
        offset += layout.size
    if offset != len(data):
        raise AssertionError(f"The manifest describes {offset} bytes of {len(data)}.")
    return Weights(described["features"], described["scale"], arrays)
