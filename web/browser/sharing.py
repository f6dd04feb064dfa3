"""The system's share sheet, and the clipboard."""

from collections.abc import Awaitable

import js
from pyodide.ffi import JsException

from .dom import is_used_by_finger, js_value

_NEEDS_NO_FALLBACK = (
    "AbortError",  # the player closed the sheet
    "InvalidStateError",  # it is open already
)


def open_sheet(text: str) -> Awaitable[bool]:
    """Whether the sheet took care of it. Not async: browsers open it only within the press.

    A link goes inside the text: given apart, the Copy of an iPhone's sheet leaves it out. A Mac's
    sheet has no Copy at all, so with a mouse there is no sheet.
    """
    has_sheet = hasattr(js.navigator, "share") and is_used_by_finger()
    return _outcome(js.navigator.share(js_value({"text": text})) if has_sheet else None)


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
