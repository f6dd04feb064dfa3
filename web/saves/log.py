"""The log of results, in chunks that are written once and never changed.

Tabs cannot lock localStorage, so no two may edit one key. Each result gets a key of its own;
now and then the loose ones are copied into a chunk and removed. If two tabs do that at once
a result stands twice, and `merged` reads it once.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from game.results.result import Result, merged, parse_result

from .formats import checked, pack, unpack
from .record import new_id
from .store import Store

LOOSE, CHUNK = "result", "results"
CHUNK_SIZE = 100


def pack_results(results: Sequence[Result]) -> str:
    return pack({"log": " ".join(map(str, results))})


def parse_results(text: str) -> list[Result]:
    return [parse_result(line) for line in checked(unpack(text), {"log": str})["log"].split()]


def in_chunks(results: Sequence[Result]) -> dict[str, str]:
    return {
        f"{CHUNK}.{new_id()}": pack_results(results[start : start + CHUNK_SIZE])
        for start in range(0, len(results), CHUNK_SIZE)
    }


class Log:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chunks: dict[str, list[Result]] = {}
        self._merged: tuple[list[str], list[Result]] = ([], [])

    def add(self, result: Result) -> None:
        self._store.write(f"{LOOSE}.{new_id()}", pack_results([result]))

    def results(self) -> list[Result]:
        """Oldest first. It is the same list object for as long as nothing changes."""
        keys = self._keys()
        if keys != self._merged[0]:
            self._chunks = {key: self._chunk(key) for key in keys}
            self._merged = (keys, merged(chain.from_iterable(self._chunks.values())))
        return self._merged[1]

    def read_ahead(self) -> Iterator[None]:
        """Read a chunk at a time, so that years of results never hold up the page."""
        for key in self._keys():
            self._chunk(key)
            yield

    def compact(self) -> None:
        loose = self._store.keys(LOOSE)
        if len(loose) < CHUNK_SIZE:
            return
        found = {key: self._chunk(key) for key in loose}
        key = f"{CHUNK}.{new_id()}"
        if results := list(chain.from_iterable(found.values())):
            is_stored = self._store.write(key, pack_results(results))
            for spent in found if is_stored else [key]:
                self._store.remove(spent)

    def clear(self) -> None:
        for key in self._keys():
            self._chunk(key)  # an unreadable one is found out, and so stays
            self._store.remove(key)

    def _keys(self) -> list[str]:
        return self._store.keys(CHUNK) + self._store.keys(LOOSE)

    def _chunk(self, key: str) -> list[Result]:
        if key not in self._chunks:
            self._chunks[key] = self._store.read(key, parse_results) or []
        return self._chunks[key]
