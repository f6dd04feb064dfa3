"""The page's address, and its entries in the browser's history."""

from contextlib import suppress
from typing import NamedTuple

import js
from pyodide.ffi import JsException

from .dom import js_value


class HistoryEntry(NamedTuple):
    """Each link that arrives starts a visit, and each thing opened in it lies one entry deeper."""

    visit: float
    depth: int


def fragment() -> str:
    return str(js.location.hash)


def entry() -> HistoryEntry:
    """The one that the browser is at. A link that has just arrived is given its visit here."""
    if state := js.history.state:
        return HistoryEntry(state.visit, state.depth)
    first = HistoryEntry(js.performance.timeOrigin + js.performance.now(), 0)
    with suppress(JsException):  # Safari refuses more than 100 changes in a few seconds.
        js.history.replaceState(js_value(first._asdict()), "")
    return first


def push(deeper: HistoryEntry) -> None:
    with suppress(JsException):
        js.history.pushState(js_value(deeper._asdict()), "")


def replace_fragment(text: str) -> None:
    with suppress(JsException):
        js.history.replaceState(js.history.state, "", f"#{text}")


def go_back() -> None:
    js.history.back()


def url_with(text: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{text}"


def was_reloaded() -> bool:
    entries = js.performance.getEntriesByType("navigation")
    return bool(entries.length) and entries[0].type != "navigate"
