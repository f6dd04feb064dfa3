"""From the model to the two files that `game.learning.weights` reads, and back."""

import json
from pathlib import Path

import numpy as np

from game.learning.design import Design
from game.learning.weights import SCALE, parse_weights

from .model import Parameters, shapes


def write_weights(stem: Path, design: Design, parameters: Parameters, recipe: str) -> None:
    manifest = {
        "recipe": recipe,
        "arrays": shapes(design)._asdict(),
        "traits": design.trait_names(),
    }
    data = (np.rint(SCALE * np.asarray(array)).astype("<i2").tobytes() for array in parameters)
    stem.with_suffix(".json").write_bytes(f"{json.dumps(manifest, indent=1)}\n".encode())
    stem.with_suffix(".bin").write_bytes(b"".join(data))


def read_weights(stem: Path, design: Design) -> Parameters:
    manifest, data = (stem.with_suffix(suffix).read_bytes() for suffix in (".json", ".bin"))
    weights = parse_weights(manifest, data, design)
    return Parameters(
        *(
            np.array(weights[name], np.float32).reshape(shape) / SCALE
            for name, shape in shapes(design)._asdict().items()
        )
    )
