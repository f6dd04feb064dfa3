"""A game's clock, and the time of day."""

import datetime
import time

from game.results.result import LONGEST_GAME_SECONDS


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._running_since: float | None = None

    @property
    def elapsed(self) -> float:
        since = self._running_since
        running = 0 if since is None else max(0, time.monotonic() - since)
        return min(self._banked + running, LONGEST_GAME_SECONDS)

    @property
    def seconds(self) -> int:
        return int(self.elapsed)

    @property
    def until_next_second(self) -> float:
        return 1 if self._running_since is None else 1 - self.elapsed % 1

    def catch_up(self, seconds: float) -> None:
        """With the time that the same game has shown elsewhere. It never goes back."""
        self._banked += max(0, seconds - self.elapsed)

    def set_running(self, *, running: bool) -> None:
        self._banked = self.elapsed
        self._running_since = time.monotonic() if running else None


def local_now() -> datetime.datetime:
    return _local(timestamp())


def today() -> datetime.date:
    return local_now().date()


def day_of(stamp: int) -> datetime.date:
    return _local(stamp).date()


def _local(stamp: int) -> datetime.datetime:
    return datetime.datetime.fromtimestamp(stamp / 1000)  # noqa: DTZ006 - the player's wall clock


def timestamp() -> int:
    return int(time.time() * 1000)
