"""Saving a text as a file, and reading one that the player has chosen."""

from typing import Any

import js
from pyodide.ffi import JsException

from .dom import Element, document, js_value

_link = document.createElement("a")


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
