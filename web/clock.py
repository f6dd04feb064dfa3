"""A game's clock, and the time of day."""

import datetime
import time


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._running_since: float | None = None

    @property
    def elapsed(self) -> float:
        since = self._running_since
        return self._banked + (0 if since is None else time.monotonic() - since)

    @property
    def seconds(self) -> int:
        return int(self.elapsed)

    @property
    def until_next_second(self) -> float:
        return 1 if self._running_since is None else 1 - self.elapsed % 1

    def set_running(self, *, running: bool) -> None:
        self._banked = self.elapsed
        self._running_since = time.monotonic() if running else None


def local_now() -> datetime.datetime:
    return datetime.datetime.now()  # noqa: DTZ005 - the player's own wall clock is what is meant


def today() -> datetime.date:
    return local_now().date()


def timestamp() -> int:
    return int(time.time() * 1000)
