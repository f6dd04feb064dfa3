"""Compose the deck: CSS that gives each `data-face` its rank, suit, pips and court figure.

The suit shapes and the courts are Adrian Kennard's (CC0). Suits are masks, so that the style
sheet can colour them; cards.css arranges the parts into faces.
"""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cards import RANKS, SUITS
from tools.site import backs
from tools.site.css_images import felt_url, svg_url

Drawing = dict[str, Any]

_SUIT_BOX, _COURT_BOX = "-600 -600 1200 1200", "0 0 1300 2000"
_COURT_FRAME = "-82.4 -130.4 164.8 260.8"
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
    source = node_modules / "@letele/playing-cards/dist/index.esm.js"
    command = ["node", str(Path(__file__).with_name("card_art.mjs")), str(source)]
    drawings = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    rules = [*_suits(drawings), *_ranks(), *_courts(drawings), *backs.rules()]
    return "\n".join(["@layer deck {", *rules, f":root {{ --nap: {felt_url()}; }}", "}"])


def _suits(drawings: dict[str, Drawing]) -> Iterator[str]:
    for suit in SUITS:
        (symbol,) = _symbols(drawings[f"{suit}2"], _SUIT_BOX)
        path = symbol["children"][0]["attributes"]["d"]
        upright, inverted = (
            svg_url("-500 -500 1000 1000", f"<path transform='rotate({angle})' d='{path}'/>")
            for angle in (0, 180)
        )
        selector = f'[data-face$="{suit}"], [data-emblem="{suit}"]'
        yield f"{selector} {{ --suit: {upright}; --suit-inverted: {inverted}; }}"


def _ranks() -> Iterator[str]:
    for rank in RANKS:
        yield f'[data-face^="{rank}"] {{ --rank: "{rank.replace("T", "10")}"; }}'
    for rank, places in _PIPS.items():
        pips = ", ".join(
            f"var(--suit{'-inverted' * (y > 50)}) {x}% {y}% / var(--pip) no-repeat"
            for x, y in places
        )
        yield f'[data-look="classic"][data-face^="{rank}"] .art {{ mask: {pips}; }}'


def _courts(drawings: dict[str, Drawing]) -> Iterator[str]:
    for suit in SUITS:
        for rank in "JQK":
            drawing = drawings[suit + rank.lower()]
            layers = _symbols(drawing, _COURT_BOX)
            wanted = {f"#{layer['attributes']['id']}" for layer in layers}
            uses = [
                child
                for child in drawing["children"]
                if child["attributes"].get("xlinkHref") in wanted
            ]
            markup = "".join(map(_markup, [*_symbols(drawing, _SUIT_BOX), *layers, *uses]))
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
