"""The log of the coach's ratings, one for each result that it has gone through."""

from contextlib import suppress

from game.errors import InputError
from game.results.rating import Rating, parse_rating, result_key
from game.results.result import Result

from .write_once_log import WriteOnceLog


class RatingsLog(WriteOnceLog):
    LOOSE, CHUNK = "rating", "ratings"

    def ratings(self) -> dict[str, Rating]:
        """By their results' keys. A damaged line is passed over, and stays as it is."""
        found = {}
        for line in (line for key in self._keys() for line in self._text(key).split()):
            with suppress(InputError):
                rating = parse_rating(line)
                found[rating.result] = rating
        return found

    def has(self, result: Result) -> bool:
        start = f"{result_key(result)},"
        return any(start in self._text(key) for key in self._keys())
