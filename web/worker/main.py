"""The worker's entry point, which worker.js calls."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from .requests import REQUESTS
from .scheduler import Scheduler


def start(post: Callable[[str], object]) -> Callable[[str], None]:
    scheduler = Scheduler(REQUESTS, post)
    # A message to oneself lets the page's messages in, without a timer's 4 ms of delay.
    channel = js.MessageChannel.new()
    is_due = False

    def work(_event: object) -> None:
        nonlocal is_due
        scheduler.work()
        is_due = False
        wake()

    def wake() -> None:
        nonlocal is_due
        if scheduler.is_busy and not is_due:
            is_due = True
            channel.port2.postMessage(0)

    def receive(text: str) -> None:
        scheduler.receive(text)
        wake()

    channel.port1.onmessage = create_proxy(work)
    scheduler.say()
    return receive
