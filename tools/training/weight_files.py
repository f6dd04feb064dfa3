"""Writes the two files that `game.learning.weights` reads."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

WholeArrays = Mapping[str, NDArray[np.signedinteger[Any]]]


def write_weights(
    stem: Path,
    arrays: WholeArrays,
    *,
    recipe: str,
    seed: int | None,
    scale: int,
    features: Sequence[str],
) -> None:
    described = {name: {"type": a.dtype.char, "shape": a.shape} for name, a in arrays.items()}
    manifest = {
        "recipe": recipe,
        "seed": seed,
        "scale": scale,
        "arrays": described,
        "features": features,
    }
    data = (array.astype(array.dtype.newbyteorder("<")).tobytes() for array in arrays.values())
    stem.with_suffix(".json").write_bytes(f"{json.dumps(manifest, indent=1)}\n".encode())
    stem.with_suffix(".bin").write_bytes(b"".join(data))
