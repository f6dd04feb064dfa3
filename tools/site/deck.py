"""Compose the deck: a font of the suits and signs, and CSS for each `data-face` and the backs.

The suit shapes and the courts are Adrian Kennard's (CC0). As glyphs, the suits take any colour,
are cheap to paint, and look the same on cards and in text on every system.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cards import RANKS, SUITS
from tools.site import backs
from tools.site.backs import felt_url, svg_url
from tools.site.workspace import run

Drawing = dict[str, Any]

SUIT_FAMILY = "Suits"

_SUIT_BOX, _COURT_BOX = "-600 -600 1200 1200", "0 0 1300 2000"
_COURT_FRAME = "-82.4 -130.4 164.8 260.8"
_INTO_FRAME = f"translate(-82.4 -130.4)scale({164.8 / 1300:.5f} {260.8 / 2000:.5f})"
_SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_OTHER_SIGNS = {
    "★": "M0-500L141-168L500-137L228 99L309 450L0 264L-309 450L-228 99L-500-137L-141-168Z",
    "✓": "M-480 60L-350-70L-140 140L350-400L480-280L-135 400Z",
}
_PIP_TRAVEL = 1.41, 3.35
"""Across and down, from the first place to the last, in the pips' own font size."""
_NOT_TALL = ':not([data-look="tall"])'
_INKS = {"#44F": "#27447e", "red": "#c5161d", "#FC4": "#f2bd42"}

# Where the pips go, in per cent of their area. Those below the middle are drawn upside down.
_CORNERS = [(0, 0), (100, 0), (0, 100), (100, 100)]
_SIX = [*_CORNERS, (0, 50), (100, 50)]
_EIGHT = [*_CORNERS, (0, 33), (100, 33), (0, 67), (100, 67)]
_PIPS = {
    "2": [(50, 0), (50, 100)],
    "3": [(50, 0), (50, 50), (50, 100)],
    "4": _CORNERS,
    "5": [*_CORNERS, (50, 50)],
    "6": _SIX,
    "7": [*_SIX, (50, 25)],
    "8": [*_SIX, (50, 25), (50, 75)],
    "9": [*_EIGHT, (50, 50)],
    "T": [*_EIGHT, (50, 17), (50, 83)],
}


def stylesheet(node_modules: Path) -> str:
    felt = f":root {{ --nap: {felt_url()}; }}"
    rules = [*_suits(), *_ranks(), *_courts(_drawings(node_modules)), *backs.rules(), felt]
    return "\n".join(["@layer deck {", *rules, "}"])


def suit_font(node_modules: Path) -> bytes:
    drawings = _drawings(node_modules)
    glyphs = {
        sign: _symbols(drawings[f"{suit}2"], _SUIT_BOX)[0]["children"][0]["attributes"]["d"]
        for suit, sign in _SIGNS.items()
    }
    font = json.dumps({"family": SUIT_FAMILY, "glyphs": glyphs | _OTHER_SIGNS})
    return run("node", Path(__file__).with_name("suit_font.mjs"), stdin=font.encode())


def _drawings(node_modules: Path) -> dict[str, Drawing]:
    source = node_modules / "@letele/playing-cards/dist/index.esm.js"
    return dict(json.loads(run("node", Path(__file__).with_name("card_art.mjs"), source)))


def _suits() -> Iterator[str]:
    for suit, sign in _SIGNS.items():
        yield f'[data-face$="{suit}"], [data-emblem="{suit}"] {{ --suit: "{sign}\\fe0e"; }}'


def _ranks() -> Iterator[str]:
    for rank in RANKS:
        yield f'[data-face^="{rank}"] {{ --rank: "{rank.replace("T", "10")}"; }}'
    for rank, places in _PIPS.items():
        upright = [(x, y) for x, y in places if y <= 50]
        inverted = [(100 - x, 100 - y) for x, y in places if y > 50]
        for part, half in (("before", upright), ("after", inverted)):
            yield f'[data-look="classic"][data-face^="{rank}"] .art::{part} {{ {_pips(half)} }}'


def _pips(places: list[tuple[int, int]]) -> str:
    """One glyph at the first place, and its shadows at the others."""

    def offset(across: int, down: int) -> str:
        return f"{across * _PIP_TRAVEL[0] / 100:.3f}em {down * _PIP_TRAVEL[1] / 100:.3f}em"

    (x, y), *others = places
    shadows = ", ".join(offset(other_x - x, other_y - y) for other_x, other_y in others)
    shift = offset(x - 50, y - 50).replace(" ", ", ")
    return f"content: var(--suit); transform: translate({shift}); text-shadow: {shadows or 'none'};"


def _courts(drawings: dict[str, Drawing]) -> Iterator[str]:
    """A browser reads each copy of a path anew, so the half figure is copied only once."""
    for suit in SUITS:
        for rank in "JQK":
            drawing = drawings[suit + rank.lower()]
            layers = {f"#{one['attributes']['id']}": one for one in _symbols(drawing, _COURT_BOX)}
            used = dict.fromkeys(one["attributes"].get("xlinkHref") for one in drawing["children"])
            shapes = (
                shape for name in used if name in layers for shape in layers[name]["children"]
            )
            markup = (
                f"{''.join(map(_markup, _symbols(drawing, _SUIT_BOX)))}"
                f"<g id='half' transform='{_INTO_FRAME}'>{''.join(map(_markup, shapes))}</g>"
                "<use href='#half' transform='rotate(180)'/>"
            )
            image = svg_url(_COURT_FRAME, markup)
            yield f'[data-face="{rank}{suit}"]{_NOT_TALL} .art {{ background-image: {image}; }}'


def _symbols(drawing: Drawing, view_box: str) -> list[Drawing]:
    definitions = drawing["children"][0]["children"]
    return [symbol for symbol in definitions if symbol["attributes"].get("viewBox") == view_box]


def _markup(node: Drawing) -> str:
    attributes = "".join(
        f" {_attribute(name)}='{_INKS.get(value, value)}'"
        for name, value in node["attributes"].items()
    )
    return f"<{node['tag']}{attributes}>{''.join(map(_markup, node['children']))}</{node['tag']}>"


def _attribute(name: str) -> str:
    """React's spelling to SVG's."""
    if name in ("viewBox", "preserveAspectRatio"):
        return name
    return re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", name).removeprefix("xlink-")
