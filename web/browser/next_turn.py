"""Going on with long work after the messages that have arrived. Also for use in the worker."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy


class NextTurn:
    """A message to oneself lets others in first, without a timer's 4 ms of delay."""

    def __init__(self, work: Callable[[], None]) -> None:
        def take_turn(_event: object) -> None:
            self._is_due = False
            work()

        self._is_due = False
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(take_turn)

    def request(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._channel.port2.postMessage(0)
