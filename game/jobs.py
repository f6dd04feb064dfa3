"""Long work that can be paused: a generator that yields often and returns its answer.

The browser's worker cannot be interrupted, so it takes turns between jobs and drops stale ones.
"""

from collections.abc import Callable, Generator
from typing import TypeVar, cast

T = TypeVar("T")

Job = Generator[object, None, T]
"""Yields None every few milliseconds, or a partial result when it has one to show."""


def complete(job: Job[T]) -> T:
    return cast("T", complete_unless(job, lambda: False))


def complete_unless(job: Job[T], stop: Callable[[], bool]) -> T | None:
    """The job's answer, or None if `stop` said so first."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            answer: T = done.value
            return answer
        if stop():
            job.close()
            return None
