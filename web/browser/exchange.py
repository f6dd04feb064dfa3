"""What leaves the page or comes into it: files, the share sheet and the clipboard."""

from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import JsException

from .dom import Element, document, is_used_by_finger, js_value

_link = document.createElement("a")

_NEEDS_NO_FALLBACK = (
    "AbortError",  # the player closed the sheet
    "InvalidStateError",  # it is open already
)


def download_json(name: str, text: str) -> None:
    blob = js.Blob.new(js.Array.of(text), js_value({"type": "application/json"}))
    js.URL.revokeObjectURL(_link.href)
    _link.href, _link.download = js.URL.createObjectURL(blob), name
    _link.click()


class ChosenFile:
    """Pyodide takes the browser's own `File` for false when it is empty."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self.name = str(file.name)
        self.size = int(file.size)

    async def text(self) -> str:
        try:
            return str(await self._file.text())
        except JsException as error:
            raise OSError(error.message) from error


def take_chosen(chooser: Element) -> ChosenFile | None:
    chosen = ChosenFile(chooser.files.item(0)) if chooser.files.length else None
    chooser.value = ""  # so that the same file can be chosen again
    return chosen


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
