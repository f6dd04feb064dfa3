"""The icons of the installed app, drawn from web/static/icon.svg, and a link's preview picture."""

import re
from pathlib import Path

from tools.site.npm import FONT, NODE_MODULES
from tools.site.workspace import STATIC, Files, cached, digest, run

RENDERER = Path(__file__).with_name("render_svg.mjs")


def app_icons() -> Files:
    rounded = (STATIC / "icon.svg").read_bytes()
    # Android and iOS cut the shape themselves, from an icon that fills its square.
    square = re.sub(rb'(<rect id="felt"[^>]*) rx="\d+"', rb"\1", rounded)
    return {
        "icons/icon.svg": rounded,
        "icons/icon-192.png": _png(rounded, 192),
        "icons/icon-512.png": _png(rounded, 512),
        "icons/maskable-512.png": _png(square, 512),
        "icons/apple-touch-icon.png": _png(square, 180),
    }


def preview_picture() -> bytes:
    font = NODE_MODULES / "@fontsource/roboto-slab/files" / FONT
    return _png((STATIC / "preview.svg").read_bytes(), 1200, font)


def _png(svg: bytes, width: int, *fonts: Path) -> bytes:
    name = f"icon-{width}-{digest(svg, RENDERER, *fonts)}.png"
    return cached(name, lambda: run("node", RENDERER, str(width), *fonts, stdin=svg)).read_bytes()
