"""The log of results, from which every statistic is derived."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.errors import InputError
from game.results.result import Result, UnknownRulesError, merge_results, parse_result

from .game_record import GameRecord
from .safe_store import SafeStore
from .write_once_log import WriteOnceLog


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
