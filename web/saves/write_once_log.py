"""Lines of text under keys that are written once and never changed.

Tabs cannot lock localStorage, so no two may edit one key. Each line gets a key of its own; now and
then the loose ones are copied into a chunk and removed. If two tabs do that at once, a line stands
twice, so whoever reads a log must count it once.
"""

from collections.abc import Iterable, Sequence

from .envelope import checked, pack, unpack
from .game_record import new_id
from .safe_store import SafeStore

CHUNK_SIZE = 100


def _pack(lines: Iterable[object]) -> str:
    return pack({"log": " ".join(map(str, lines))})


def _unpack(text: str) -> str:
    return str(checked(unpack(text).fields, {"log": str})["log"])


class WriteOnceLog:
    LOOSE: str
    CHUNK: str
    """The kinds of its keys."""

    def __init__(self, store: SafeStore) -> None:
        self._store = store
        self._texts: dict[str, str] = {}

    @classmethod
    def in_chunks(cls, lines: Sequence[object]) -> dict[str, str]:
        return {
            f"{cls.CHUNK}.{new_id()}": _pack(lines[start : start + CHUNK_SIZE])
            for start in range(0, len(lines), CHUNK_SIZE)
        }

    def add(self, line: object) -> None:
        self._store.write(f"{self.LOOSE}.{new_id()}", _pack([line]))

    def compact(self) -> None:
        loose = self._store.keys(self.LOOSE)
        if len(loose) < CHUNK_SIZE:
            return
        key = f"{self.CHUNK}.{new_id()}"
        if lines := [line for one in loose for line in self._text(one).split()]:
            is_stored = self._store.write(key, _pack(lines))
            for spent in loose if is_stored else [key]:
                self._store.remove(spent)

    def clear(self) -> None:
        for key in self._keys():
            self._text(key)  # an unreadable one is found out, and so stays
            self._store.remove(key)

    def chunk_keys(self) -> list[str]:
        """Of those that can be read."""
        return [key for key in self._store.keys(self.CHUNK) if self._text(key)]

    def _keys(self) -> list[str]:
        return self._store.keys(self.CHUNK) + self._store.keys(self.LOOSE)

    def _text(self, key: str) -> str:
        if key not in self._texts:
            self._texts[key] = self._store.read(key, _unpack) or ""
        return self._texts[key]
