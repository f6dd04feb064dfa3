"""The icons of the installed app, all drawn from web/static/icon.svg."""

import re
from pathlib import Path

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


def _png(svg: bytes, width: int) -> bytes:
    name = f"icon-{width}-{digest(svg, RENDERER)}.png"
    return cached(name, lambda: run("node", RENDERER, str(width), stdin=svg)).read_bytes()
