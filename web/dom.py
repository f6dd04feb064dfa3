"""The few ways in which the page talks to the browser. Text always goes in as text."""

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy

from .signal import Signal
from .wording import without_emoji

Element: TypeAlias = Any
Event: TypeAlias = Any

document = js.document
root = document.documentElement

mishap: Signal[None] = Signal()
"""Sent after an exception in a listener, a timer or a task."""

_tasks: set[asyncio.Future[None]] = set()


@cache
def by_id(name: str) -> Element:
    """Every element with an id lasts as long as the page, and each look-up costs a crossing."""
    return document.getElementById(name)


def js_value(data: object) -> Any:
    return js.JSON.parse(json.dumps(data))


def set_text(element: Element, text: str) -> None:
    element.textContent = without_emoji(text)


def stamp(template: str, **texts: str) -> Element:
    """A copy of a template's element, with each text in the part of that `data-part`."""
    element = by_id(template).content.firstElementChild.cloneNode(True)
    for name, text in texts.items():
        set_text(part(element, name), text)
    return element


def part(element: Element, name: str) -> Element:
    selector = f'[data-part="{name}"]'
    return element if element.matches(selector) else element.querySelector(selector)


def command_button(template: str, command: str, value: str | None = None, **texts: str) -> Element:
    element = stamp(template, **texts)
    button = element.querySelector("button") or element
    button.dataset.command = command
    if value is not None:
        button.dataset.value = value
    return element


def guarded(callback: Callable[..., object]) -> Callable[..., None]:
    def call(*arguments: object) -> None:
        try:
            callback(*arguments)
        except Exception:  # noqa: BLE001 - whatever it was, the game goes on
            report_mishap(traceback.format_exc())

    return call


def report_mishap(details: str) -> None:
    js.console.error(details)
    mishap.send(None)


def proxy(callback: Callable[..., object]) -> Any:
    """For the browser to call, as long as the page lives."""
    return create_proxy(guarded(callback))


def listen(target: Element, kind: str, listener: Callable[[Event], object]) -> None:
    target.addEventListener(kind, proxy(listener))


def run(work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the loop holds only a weak reference
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(guarded(asyncio.Future.result))


class Timer:
    """Starting it again replaces the wait that is under way."""

    def __init__(self, callback: Callable[[], object]) -> None:
        def ring() -> None:
            self._handle = 0
            callback()

        self._callback = proxy(ring)
        self._handle = 0

    def start(self, milliseconds: float = 0) -> None:
        self.cancel()
        self._handle = js.setTimeout(self._callback, milliseconds)

    def cancel(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0
