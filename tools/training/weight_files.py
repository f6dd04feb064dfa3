"""From the model to the two files that `game.network` reads, and back."""

import json
from pathlib import Path

import numpy as np

from game.network import Design, parse_weights

from .model import Parameters, shapes


def write_weights(stem: Path, design: Design, parameters: Parameters, recipe: str) -> None:
    scale = design.precision.scale
    manifest = {
        "recipe": recipe,
        "scale": scale,
        "arrays": shapes(design)._asdict(),
        "traits": design.trait_names(),
    }
    whole = np.rint(scale * np.concatenate(parameters, axis=None))
    data = whole.astype("<i2", casting="same_value").tobytes()
    stem.with_suffix(".json").write_bytes(f"{json.dumps(manifest, indent=1)}\n".encode())
    stem.with_suffix(".bin").write_bytes(data)


def read_weights(stem: Path, design: Design) -> Parameters:
    manifest, data = (stem.with_suffix(suffix).read_bytes() for suffix in (".json", ".bin"))
    weights = parse_weights(manifest, data, design)
    return Parameters(
        *(
            np.array(weights[name], np.float32).reshape(shape) / design.precision.scale
            for name, shape in shapes(design)._asdict().items()
        )
    )
