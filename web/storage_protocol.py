"""What `saves` needs of a storage, and `browser` provides."""

from typing import Protocol


class StorageError(Exception):
    """The browser refused: for lack of room, or else because the storage is blocked."""

    def __init__(self, *, is_full: bool) -> None:
        self.is_full = is_full


class KeyValueStorage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
