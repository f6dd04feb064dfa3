"""The page's handle on the background worker."""

from collections.abc import Callable
from typing import Any

import js

from .dom import js_value, release
from .events import Event, proxy


class WorkerThread:
    def __init__(self, on_message: Callable[[str], None], on_crash: Callable[[], None]) -> None:
        def crashed(event: Event) -> None:
            event.preventDefault()
            on_crash()

        self._worker: Any = None
        self._on_message = proxy(lambda event: on_message(event.data))
        self._on_error = proxy(crashed)

    @property
    def is_running(self) -> bool:
        return self._worker is not None

    def start(self) -> None:
        # Named with this tab's release, which another tab's update must not change.
        script = f"worker.js?release={release()}"
        # The name is the one thing that a worker knows before its first line runs.
        options = {"type": "module", "name": str(js.navigator.maxTouchPoints)}
        self._worker = js.Worker.new(script, js_value(options))
        self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error

    def stop(self) -> None:
        if self.is_running:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None

    def post(self, text: str) -> None:
        if self.is_running:
            self._worker.postMessage(text)
