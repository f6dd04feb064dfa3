"""The site's one style sheet."""

import json
from pathlib import Path

from tools.site import deck
from tools.site.browsers import OLDEST_BROWSERS
from tools.site.npm import LOCK, NODE_MODULES
from tools.site.vendor import FONT
from tools.site.workspace import ROOT, cached, digest, run

LOWERER = Path(__file__).with_name("lower_css.mjs")
DECK_SOURCES = (
    "tools/site/deck.py",
    "tools/site/card_art.mjs",
    "tools/site/backs.py",
    "tools/site/css_images.py",
    "game/cards.py",
)
FONT_FACE = """@font-face {
  font-family: "Roboto Slab";
  font-weight: 700;
  font-display: swap;
  src: url("%s") format("woff2");
}
"""


def stylesheet(vendor_url: str) -> str:
    sheets = [file.read_text("utf-8") for file in sorted((ROOT / "web" / "styles").glob("*.css"))]
    return for_oldest_browsers("\n".join([*sheets, _deck(), FONT_FACE % f"{vendor_url}/{FONT}"]))


def for_oldest_browsers(css: str) -> str:
    return run("node", LOWERER, json.dumps(OLDEST_BROWSERS), stdin=css.encode()).decode()


def _deck() -> str:
    name = f"deck-{digest(LOCK, *(ROOT / source for source in DECK_SOURCES))}.css"
    return cached(name, lambda: deck.stylesheet(NODE_MODULES).encode()).read_text("utf-8")
