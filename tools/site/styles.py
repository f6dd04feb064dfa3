"""The site's one style sheet."""

from tools.site import deck
from tools.site.npm import LOCK, NODE_MODULES
from tools.site.vendor import FONT
from tools.site.workspace import ROOT, cached, digest

DECK_SOURCES = ("tools/site/deck.py", "tools/site/card_art.mjs", "game/cards.py")
FONT_FACE = """@font-face {
  font-family: "Roboto Slab";
  font-weight: 700;
  font-display: swap;
  src: url("%s") format("woff2");
}
"""


def stylesheet(vendor_url: str) -> str:
    sheets = [file.read_text("utf-8") for file in sorted((ROOT / "web" / "styles").glob("*.css"))]
    return "\n".join([*sheets, _deck(), FONT_FACE % f"{vendor_url}/{FONT}"])


def _deck() -> str:
    name = f"deck-{digest(LOCK, *(ROOT / source for source in DECK_SOURCES))}.css"
    return cached(name, lambda: deck.stylesheet(NODE_MODULES).encode()).read_text("utf-8")
