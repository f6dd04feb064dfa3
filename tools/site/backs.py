"""The card backs and the felt, as CSS. A back is white and gold on whatever colour is chosen.

A drawing is 100 wide, centred on the origin, and longer than any card, which shows its middle.
"""

import base64
import random
import struct
import zlib
from collections.abc import Iterator
from urllib.parse import quote

_FELT_PIXELS = 96
# Dark and light specks, strong and faint.
_SPECKS, _SPECK_OPACITIES = bytes([0] * 6 + [255] * 6), bytes([14, 6, 2, 7])


def svg_url(view_box: str, markup: str) -> str:
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'>{markup}</svg>"
    encoded = quote(svg, safe=" '=/:,()<>")
    return f'url("data:image/svg+xml,{encoded}")'


def felt_url() -> str:
    """A tile of noise, two bits a pixel. An SVG filter would be worked out again at every paint."""
    noise = random.Random(0)
    rows = b"".join(b"\0" + noise.randbytes(_FELT_PIXELS // 4) for _ in range(_FELT_PIXELS))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", _FELT_PIXELS, _FELT_PIXELS, 2, 3, 0, 0, 0),
        b"PLTE" + _SPECKS,
        b"tRNS" + _SPECK_OPACITIES,
        b"IDAT" + zlib.compress(rows, 0),
        b"IEND",
    )
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
    return f'url("data:image/png;base64,{base64.b64encode(png).decode()}")'


_BOX = "-50 -110 100 220"
_GOLD, _SHADOW = "#f4d58d", "fill='#000' fill-opacity='.3'"


def _around(shape: str, times: int) -> str:
    turns = (f"{360 * turn / times:g}" for turn in range(times))
    return "".join(f"<g transform='rotate({angle})'>{shape}</g>" for angle in turns)


def _tiled(tile: str, width: int, height: int, hole: int) -> str:
    """All over, but for a round hole in the middle."""
    outline = f"M-50-110h100v220h-100zM{hole} 0a{hole} {hole} 0 1 0 0 .01z"
    return (
        f"<pattern id='t' width='{width}' height='{height}' patternUnits='userSpaceOnUse'>{tile}"
        f"</pattern><path d='{outline}' fill='url(#t)' fill-rule='evenodd'/>"
    )


def _medallion(radius: int) -> str:
    return f"<circle r='{radius}' {_SHADOW} stroke='{_GOLD}' stroke-width='2'/>"


def _rosette() -> str:
    rings = "".join(
        f"<circle cx='{x}' cy='{y}' r='10'/>" for x, y in ((0, 10), (20, 10), (10, 0), (10, 20))
    )
    ground = f"<g fill='none' stroke='#fff' stroke-opacity='.3' stroke-width='1.1'>{rings}</g>"
    petals = _around("<path d='M0-6Q7-13 0-22Q-7-13 0-6'/>", 8)
    flower = f"<g fill='{_GOLD}'>{petals}<circle r='3.2'/></g>"
    return _tiled(ground, 20, 20, 27) + _medallion(27) + flower


def _rays() -> str:
    beams = _around("<path d='M-2-30L-8-125H8L2-30'/>", 24)
    diamond = "M0-36L25 0L0 36L-25 0z"
    return (
        f"<g fill='#fff' fill-opacity='.2'>{beams}</g><circle r='30' {_SHADOW}/>"
        f"<path d='{diamond}' fill='#10131c' stroke='{_GOLD}' stroke-width='2.5'/>"
        f"<path d='{diamond}' transform='scale(.55)' fill='{_GOLD}'/>"
    )


def _waves() -> str:
    arcs = "M-14 14a14 14 0 0 1 28 0M-9.2 11a9.6 9.6 0 0 1 18.4 0M-4.4 11a5.2 5.2 0 0 1 8.8 0"
    scales = "".join(
        f"<path transform='translate({x} {y})' d='{arcs}'/>"
        for x, y in ((0, 0), (28, 0), (14, -14), (14, 14), (0, -28))
    )
    sea = f"<g fill='none' stroke='#fff' stroke-opacity='.42' stroke-width='1.3'>{scales}</g>"
    return _tiled(sea, 28, 28, 23) + _medallion(23) + f"<circle r='16' fill='{_GOLD}'/>"


def _night() -> str:
    star = "M0-5Q.7-.7 5 0Q.7.7 0 5Q-.7.7-5 0Q-.7-.7 0-5"
    stars = "".join(
        f"<path transform='translate({x} {y})scale({size})' d='{star}'/>"
        for x, y, size in ((9, 9, 1), (27, 27, 0.75), (28, 7, 0.3), (8, 26, 0.3))
    )
    moon = (
        f"<g fill='{_GOLD}'><path d='M3-19A19.2 19.2 0 1 0 18 7A15.5 15.5 0 0 1 3-19'/>"
        f"<path transform='translate(11-6)' d='{star}'/></g>"
    )
    return (
        _tiled(f"<g fill='#fff' fill-opacity='.7'>{stars}</g>", 36, 36, 27) + _medallion(27) + moon
    )


DESIGNS = {"rosette": _rosette, "rays": _rays, "waves": _waves, "night": _night}


def rules() -> Iterator[str]:
    """The first design is for a page that names none.

    A picture in a custom property would be parsed again for each card at each change of its style.
    """
    for order, (name, draw) in enumerate(DESIGNS.items()):
        backs = f'[data-pattern="{name}"] .card::before' if order else ".card::before"
        swatch = f'label:has([name="pattern"][value="{name}"])::before'
        yield f"{backs}, {swatch} {{ background-image: {svg_url(_BOX, draw())}; }}"
