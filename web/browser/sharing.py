"""The system's share sheet, and the clipboard."""

from collections.abc import Awaitable

import js
from pyodide.ffi import JsException

from .dom import js_value

_NEEDS_NO_FALLBACK = (
    "AbortError",  # the player closed the sheet
    "InvalidStateError",  # it is open already
)


def open_sheet(title: str, text: str, url: str) -> Awaitable[bool]:
    """Whether the sheet took care of it. Not async: browsers open it only within the press."""
    share = getattr(js.navigator, "share", None)
    fields = js_value({"title": title, "text": text, "url": url})
    return _outcome(js.navigator.share(fields) if share else None)


async def _outcome(sheet: Awaitable[None] | None) -> bool:
    if sheet is None:
        return False
    try:
        await sheet
    except JsException as error:
        return error.name in _NEEDS_NO_FALLBACK
    return True


async def copy(text: str) -> bool:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # refused, or the page is not a secure one
        return False
    return True
