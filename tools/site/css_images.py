"""Pictures that stand in the style sheet itself."""

import base64
import random
import struct
import zlib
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
