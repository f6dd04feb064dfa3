"""The arithmetic and the files that both networks use."""

import json
from pathlib import Path

import numpy as np
import pytest

import game
from game.klondike.hint.features import PLANE_NAMES
from game.learning.layer import Layer
from game.learning.weights import load_weights, parse_weights
from tools.training.weight_files import write_weights


@pytest.mark.parametrize(("lane", "largest"), [("h", 250), ("i", 10**7)])
@pytest.mark.parametrize("blocks", [1, 2, 3, 4, 26])
def test_a_layer_adds_rows_and_blocks_as_plain_arithmetic_does(lane, largest, blocks):
    rows = np.random.default_rng(blocks).integers(-largest, largest, (10, blocks, 7))
    layer = Layer(7, lane, blocks)
    total = sum(layer.row(row.ravel().tolist()) for row in rows)
    assert list(layer.activated(total)) == np.maximum(rows.sum(axis=0), 0).sum(axis=0).tolist()


def test_weights_survive_their_files(tmp_path):
    arrays = {"odd": np.array([[-128], [0], [127]], np.int8), "wide": np.int16([-32768, 255, 256])}
    write_weights(tmp_path / "tiny", arrays, recipe="", seed=1, scale=4, features=["a", "b"])
    manifest, data = ((tmp_path / f"tiny.{kind}").read_bytes() for kind in ("json", "bin"))
    flat = {"odd": (-128, 0, 127), "wide": (-32768, 255, 256)}
    assert parse_weights(manifest, data) == (["a", "b"], 4, flat)
    with pytest.raises(AssertionError, match="describes 9 bytes of 10"):
        parse_weights(manifest, data + b"0")


def test_weights_are_refused_once_the_features_have_changed():
    first, second, *others = PLANE_NAMES
    with pytest.raises(AssertionError, match="draw1 were trained on other features"):
        load_weights("game.klondike.hint", "draw1", [second, first, *others])


def test_every_shipped_network_says_how_it_was_made():
    files = list(Path(game.__file__).parent.glob("**/weights/*.bin"))
    assert files
    for file in files:
        manifest = json.loads(file.with_suffix(".json").read_bytes())
        assert "python -m tools.training." in manifest["recipe"]
        assert "seed" in manifest
        assert len(set(manifest["features"])) == len(manifest["features"])
