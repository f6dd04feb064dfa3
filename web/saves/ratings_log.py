"""The log of the coach's ratings, one for each result that it has gone through."""

import re
from contextlib import suppress

from game.errors import InputError
from game.results.rating import Rating, parse_rating, result_key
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

    def ratings(self) -> dict[str, Rating]:
        """By their results' keys. One of version 2 gives way to a later one of the same game."""
        found = sorted(self._beginning(""), key=lambda rating: rating.dealt is not None)
        return {rating.result: rating for rating in found}

    def has(self, result: Result) -> bool:
        """A rating of version 2 does not count, so that its game is gone through again."""
        return any(rating.dealt for rating in self._beginning(f"{result_key(result)},"))

    def _beginning(self, start: str) -> list[Rating]:
        """A damaged line is passed over, and stays as it is."""
        texts = (text for text in map(self._text, self._keys()) if start in text)
        found = []
        for line in (line for text in texts for line in text.split() if line.startswith(start)):
            with suppress(InputError):
                found.append(parse_rating(line))
        return found
