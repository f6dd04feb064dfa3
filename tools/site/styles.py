"""The site's one style sheet."""

import json
from collections.abc import Callable
from pathlib import Path

from tools.site import deck
from tools.site.browsers import OLDEST_BROWSERS
from tools.site.npm import FONT, LOCK, NODE_MODULES
from tools.site.workspace import ROOT, cached, digest, run

LOWERER = Path(__file__).with_name("lower_css.mjs")
DECK_SOURCES = (
    "tools/site/deck.py",
    "tools/site/card_art.mjs",
    "tools/site/suit_font.mjs",
    "tools/site/backs.py",
    "game/cards.py",
)
SUIT_FONT = "suits.ttf"
FONT_FACES = f"""@font-face {{
  font-family: "{deck.SUIT_FAMILY}";
  font-weight: 100 900;
  font-display: block;
  src: url("{SUIT_FONT}");
  unicode-range: U+2605, U+2660-2666, U+2713, U+FE0E;
}}
@font-face {{
  font-family: "Roboto Slab";
  font-weight: 700;
  font-display: swap;
  src: url("%s") format("woff2");
}}
"""


def stylesheet(vendor_url: str) -> str:
    files = sorted((ROOT / "web").rglob("*.css"), key=lambda file: file.name)
    sheets = [file.read_text("utf-8") for file in files]
    return for_oldest_browsers("\n".join([*sheets, _deck(), FONT_FACES % f"{vendor_url}/{FONT}"]))


def for_oldest_browsers(css: str) -> str:
    return run("node", LOWERER, json.dumps(OLDEST_BROWSERS), stdin=css.encode()).decode()


def suit_font() -> bytes:
    return _from_the_deck("ttf", lambda: deck.suit_font(NODE_MODULES))


def _deck() -> str:
    return _from_the_deck("css", lambda: deck.stylesheet(NODE_MODULES).encode()).decode()


def _from_the_deck(kind: str, make: Callable[[], bytes]) -> bytes:
    name = f"deck-{digest(LOCK, *(ROOT / source for source in DECK_SOURCES))}.{kind}"
    return cached(name, make).read_bytes()
