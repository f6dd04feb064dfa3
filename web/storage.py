"""The browser's localStorage as a `Backend`."""

from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from .saves.store import StorageError


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # some browsers make localStorage null
        is_full = getattr(error, "name", "") == "QuotaExceededError"
        raise StorageError("full" if is_full else "blocked") from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _refusals():
            text = js.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            js.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            js.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        with _refusals():
            return list(js.Object.keys(js.localStorage).to_py())
