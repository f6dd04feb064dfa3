"""The arithmetic and the files that every network uses."""

import json
import math
import struct
from pathlib import Path

import numpy as np
import pytest

import game
from game.network import (
    EXACT,
    QUICK,
    UNITS,
    BlockLink,
    Design,
    Features,
    Layer,
    Network,
    parse_weights,
)


def tiny_design(precision=QUICK):
    links = [[BlockLink(0, 0), BlockLink(1, 1)], [BlockLink(1, 0)]]
    design = Design(Features(), Features(), links, precision)
    design.site_features.add(range(2), lambda height: {"card": 1, "height": 2 * height})
    design.table_features.add(range(1), lambda _: {"bias": -1})
    return design


@pytest.mark.parametrize(("lane", "largest"), [("h", 250), ("i", 10**7), ("q", 10**15)])
@pytest.mark.parametrize("blocks", [1, 2, 3, 4, 26])
@pytest.mark.parametrize("above", [-5, 0, 5])
def test_a_layer_adds_rows_and_blocks_as_plain_arithmetic_does(lane, largest, blocks, above):
    rows = np.random.default_rng(blocks).integers(-largest, largest, (10, blocks, 7))
    layer = Layer(7, lane, blocks)
    total = sum(layer.row(units, at) for row in rows.tolist() for at, units in enumerate(row))
    expected = tuple(np.maximum(rows.sum(axis=0), 0).sum(axis=0))
    assert layer.activated(total + (above << layer.bits)) == (expected, above)


@pytest.mark.parametrize("precision", [QUICK, EXACT])
def test_a_network_computes_what_its_weights_say(precision):
    shapes = {
        "site": (2, 2, UNITS),
        "table": (1, 2, UNITS),
        "mixing": (UNITS, UNITS),
        "output": UNITS,
    }
    random = np.random.default_rng(1)
    most = precision.scale // 3
    arrays = {name: random.integers(-most, most, shape) for name, shape in shapes.items()}
    weights = {name: array.ravel().tolist() for name, array in arrays.items()}
    network = Network(tiny_design(precision), weights)
    rows = network.site_row(1, site=0) + network.site_row(0, site=1) + network.table_row(0)

    (card, height), [bias], mixing, output = (array / precision.scale for array in arrays.values())
    blocks = card + 2 * height + [0 * card[0], card[0]] - bias[0]
    hidden = np.maximum(blocks, 0).sum(axis=0) @ mixing - bias[1]
    assert network.log_odds(rows) == np.maximum(hidden, 0) @ output


def manifest_for(design):
    described = {"recipe": "make it", "scale": 256, "arrays": {"a": [2, 1], "b": [1]}}
    return json.dumps(described | {"traits": design.trait_names()}).encode()


def test_weights_must_fill_their_file():
    design, data = tiny_design(), struct.pack("<3h", -32768, 255, 256)
    assert parse_weights(manifest_for(design), data, design) == {"a": (-32768, 255), "b": (256,)}
    with pytest.raises(AssertionError, match="describes 6 bytes of 7"):
        parse_weights(manifest_for(design), data + b"0", design)


def test_weights_are_refused_once_the_features_or_the_scale_have_changed():
    changed = tiny_design()
    changed.table_features.add(range(1), lambda _: {"stock": 1})
    for design in (changed, tiny_design(EXACT)):
        with pytest.raises(AssertionError, match="Run: make it"):
            parse_weights(manifest_for(tiny_design()), bytes(6), design)


def test_every_shipped_network_names_its_whole_recipe():
    files = list(Path(game.__file__).parent.glob("**/weights/*.json"))
    assert files
    for file in files:
        recipe = json.loads(file.read_bytes())["recipe"]
        assert recipe == f"python -m tools.training {file.stem} --seed 1"


def test_a_half_rounds_alike_however_python_sums_floats(monkeypatch):
    traits = {str(number): 0.1 for number in range(25)}
    weights = dict.fromkeys(traits, (1,))
    natively = game.network._blended(traits, weights)
    monkeypatch.setattr(game.network, "sum", math.fsum, raising=False)  # as Pyodide's nearly does
    assert game.network._blended(traits, weights) == natively == [3]
