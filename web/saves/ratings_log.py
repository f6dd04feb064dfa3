"""The log of what the coach found, with a line for each result that it has gone through."""

import re
from contextlib import suppress
from functools import lru_cache

from game.errors import InputError
from game.results.rating import RatedGame, parse_rated_game, result_key
from game.results.result import Result

from .logs import WriteOnceLog


class RatingsLog(WriteOnceLog):
    LOOSE, CHUNK = "rating", "ratings"

    def oldest_first(self) -> list[str]:
        """The chunks' keys, by when the first game in each ended."""

        def ended(key: str) -> int:
            found = re.match(r"[0-9a-f]+\.([0-9a-f]+),", self._text(key))
            return int(found[1], 16) if found else 0

        return sorted(self.chunk_keys(), key=ended)

    def games(self) -> dict[str, RatedGame]:
        """By their results' keys. One of version 2 gives way to a later one of the same game."""
        found = sorted(self._holding(""), key=lambda game: game.dealt is not None)
        return {game.result: game for game in found}

    def has(self, result: Result) -> bool:
        """A line of version 2 does not count, so that its game is gone through again."""
        key = result_key(result)
        return any(game.result == key and game.dealt for game in self._holding(key))

    def _holding(self, wanted: str) -> list[RatedGame]:
        """All those of the chunks that hold this text."""
        texts = (text for text in map(self._text, self._keys()) if wanted in text)
        return [game for text in texts for game in _games_in(text)]


@lru_cache(maxsize=512)
def _games_in(text: str) -> list[RatedGame]:
    """A damaged line is passed over, and stays as it is."""
    found = []
    for line in text.split():
        with suppress(InputError):
            found.append(parse_rated_game(line))
    return found
