"""Long work that can be paused: a generator that yields often and returns its answer.

The browser's worker cannot be interrupted, so it takes turns between jobs and drops stale ones.
No job may run for 50 ms of native CPU without a yield: `tools.benchmarks.pauses` measures that.
"""

import gc
from collections import OrderedDict
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Generic, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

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


def stop_full_collections() -> None:
    """For a native process that runs jobs. The worker's Python collects in small steps anyway.

    A full garbage collection visits every object of a search or a long game, which cannot be
    paused and takes many slices' time. It would find nothing: jobs make no reference cycles.
    Young objects are still collected.
    """
    gc.set_threshold(*gc.get_threshold()[:2], 2**31 - 1)


def list_in_slices(items: Iterable[T], per_slice: int) -> Job[list[T]]:
    """`list(items)`, for items that take work to make: it yields after each so many."""
    rest, made = iter(items), list[T]()
    while True:
        batch = list(islice(rest, per_slice))
        made += batch
        yield None
        if len(batch) < per_slice:
            return made


class RememberedJob(Generic[*Arguments, T]):
    """What `lru_cache` is to a function.

    Only finished answers are kept, so a job may be dropped half-way, or run beside its double.
    """

    def __init__(self, start: Callable[[*Arguments], Job[T]], size: int) -> None:
        self._start, self._size = start, size
        self._answers: OrderedDict[tuple[*Arguments], T] = OrderedDict()
        self.misses = 0

    def __call__(self, *arguments: *Arguments) -> Job[T]:
        answers = self._answers
        if arguments in answers:
            answers.move_to_end(arguments)
            return answers[arguments]
        self.misses += 1
        answer = answers[arguments] = yield from self._start(*arguments)
        if len(answers) > self._size:
            answers.popitem(last=False)
        return answer

    def forget(self) -> None:
        self._answers.clear()
        self.misses = 0


def remembered(
    size: int,
) -> Callable[[Callable[[*Arguments], Job[T]]], RememberedJob[*Arguments, T]]:
    """Decorates a job, to keep its latest so many answers."""
    return lambda start: RememberedJob(start, size)
