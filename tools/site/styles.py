"""The site's one style sheet."""

from tools.site import deck
from tools.site.npm import NODE_MODULES
from tools.site.vendor import FONT
from tools.site.workspace import ROOT

FONT_FACE = """@font-face {
  font-family: "Roboto Slab";
  font-weight: 700;
  font-display: swap;
  src: url("%s") format("woff2");
}
"""


def stylesheet(vendor_url: str) -> str:
    sheets = [file.read_text("utf-8") for file in sorted((ROOT / "web" / "styles").glob("*.css"))]
    return "\n".join([*sheets, deck.stylesheet(NODE_MODULES), FONT_FACE % f"{vendor_url}/{FONT}"])
