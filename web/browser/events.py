"""The ways in which the browser calls Python. No exception in one of them stops the game."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

import js
from pyodide.ffi import create_proxy

from game.jobs import Job
from web.signal import Signal

from .dom import Element, by_id

Event: TypeAlias = Any
T = TypeVar("T")

_SLICE_SECONDS = 0.03

mishap: Signal[None] = Signal()
"""Sent after an exception in a listener, a timer or a task."""

_tasks: set[asyncio.Future[None]] = set()


def _guarded(callback: Callable[..., object]) -> Callable[..., None]:
    def call(*arguments: object) -> None:
        try:
            callback(*arguments)
        except Exception:  # noqa: BLE001 - whatever it was, the game goes on
            log_error(traceback.format_exc())
            mishap.send(None)

    return call


def log_error(details: str) -> None:
    js.console.error(details)


def proxy(callback: Callable[..., object]) -> Any:
    """For the browser to call, as long as the page lives."""
    return create_proxy(_guarded(callback))


def listen(
    target: Element, kind: str, listener: Callable[[Event], object], *, first: bool = False
) -> None:
    """`first`: on the event's way down, before the listeners of anything within the target."""
    target.addEventListener(kind, proxy(listener), first)


def on_press(button: str, action: Callable[[], object]) -> None:
    element = by_id(button)
    listen(element, "click", lambda _: element.ariaDisabled == "true" or action())


def on_choice(container: str, action: Callable[[str], object]) -> None:
    """For a press on any button within that has a `data-value`."""

    def pressed(event: Event) -> None:
        button = event.target.closest("[data-value]")
        if button and button.ariaDisabled != "true":
            action(button.dataset.value)

    listen(by_id(container), "click", pressed)


def on_resize(elements: list[Element], action: Callable[[], object]) -> None:
    observer = js.ResizeObserver.new(proxy(lambda *_: action()))
    for element in elements:
        observer.observe(element)


def now() -> float:
    """In the milliseconds of an event's `timeStamp`."""
    return float(js.performance.now())


def start_task(work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the loop holds only a weak reference
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(_guarded(asyncio.Future.result))


async def in_slices(job: Job[T]) -> T:
    """Runs a job, and lets the page paint and take input meanwhile."""
    while True:
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < deadline:
                next(job)
        except StopIteration as done:
            answer: T = done.value
            return answer
        await asyncio.sleep(0.001)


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
