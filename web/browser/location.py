"""The page's address."""

from contextlib import suppress

import js
from pyodide.ffi import JsException


def fragment() -> str:
    return str(js.location.hash)


def replace_fragment(text: str) -> None:
    with suppress(JsException):  # Safari refuses more than 100 changes in a few seconds.
        js.history.replaceState(None, "", f"#{text}")


def url_with(text: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{text}"


def was_reloaded() -> bool:
    entries = js.performance.getEntriesByType("navigation")
    return bool(entries.length) and entries[0].type != "navigate"
