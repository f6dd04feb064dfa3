"""The log of results, and what all logs share: keys that are written once and never changed.

Tabs cannot lock localStorage, so no two may edit one key. Each line gets a key of its own; now and
then the loose ones are copied into a chunk and removed. If two tabs do that at once, a line stands
twice, so whoever reads a log must count it once.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from game.errors import InputError
from game.results.result import Result, UnknownRulesError, merge_results, parse_result

from .envelope import checked, pack, unpack
from .game_record import GameRecord, new_id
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


class _Chunk(NamedTuple):
    """A line that cannot be used is kept as it is, and hides no other."""

    results: list[Result]
    of_unknown_rules: list[str]
    damaged: list[str]


class ResultsLog(WriteOnceLog):
    LOOSE, CHUNK = "result", "results"

    def __init__(self, store: SafeStore) -> None:
        super().__init__(store)
        self._chunks: dict[str, _Chunk] = {}
        self._merged: tuple[list[str], list[Result]] = ([], [])

    def results(self) -> list[Result]:
        """Oldest first. It is the same list object for as long as nothing changes."""
        keys = self._keys()
        if keys != self._merged[0]:
            self._chunks = {key: self._chunk(key) for key in keys}
            self._texts = {key: self._text(key) for key in keys}
            self._merged = (keys, self._results_in(keys))
        return self._merged[1]

    def near(self, *texts: str) -> list[Result]:
        """The results with any of these in their line, and some others. Far quicker than all."""
        keys = self._keys()
        return self._results_in(key for key in keys if any(t in self._text(key) for t in texts))

    def ends_with(self, record: GameRecord) -> bool:
        """Whether the game stands as it did when its result was logged."""
        return any(
            (one.id, one.ended) == (record.id, record.touched) for one in self.near(record.id)
        )

    def of_unknown_rules(self) -> list[str]:
        return sorted({line for key in self._keys() for line in self._chunk(key).of_unknown_rules})

    def damaged(self) -> list[str]:
        return sorted({line for key in self._keys() for line in self._chunk(key).damaged})

    def read_ahead(self) -> Iterator[None]:
        """Read a chunk at a time, so that years of results never hold up the page."""
        for key in self._keys():
            self._chunk(key)
            yield

    def _results_in(self, keys: Iterable[str]) -> list[Result]:
        return merge_results(chain.from_iterable(self._chunk(key).results for key in keys))

    def _chunk(self, key: str) -> _Chunk:
        if key not in self._chunks:
            chunk = self._chunks[key] = _Chunk([], [], [])
            for line in self._text(key).split():
                try:
                    chunk.results.append(parse_result(line))
                except UnknownRulesError:
                    chunk.of_unknown_rules.append(line)
                except InputError:
                    chunk.damaged.append(line)
        return self._chunks[key]
