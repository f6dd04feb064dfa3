"""The browser's localStorage and sessionStorage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from web.storage_protocol import StorageError


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # some browsers make the storage null
        raise StorageError(is_full=getattr(error, "name", "") == "QuotaExceededError") from error


class BrowserStorage:
    def __init__(self, area: Callable[[], Any]) -> None:
        """Even looking the storage up is refused where site data is blocked."""
        self._area = area

    def get(self, key: str) -> str | None:
        with _refusals():
            text = self._area().getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            self._area().setItem(key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            self._area().removeItem(key)

    def keys(self) -> list[str]:
        with _refusals():
            return list(js.Object.keys(self._area()).to_py())


LASTING = BrowserStorage(lambda: js.localStorage)
THIS_TAB = BrowserStorage(lambda: js.sessionStorage)


async def is_persistent(*, ask: bool = False) -> bool:
    """Whether the browser has promised not to clear the storage by itself."""
    try:
        manager = js.navigator.storage
        return bool(await (manager.persist() if ask else manager.persisted()))
    except (JsException, AttributeError):  # blocked, or the page is not a secure one
        return False
