"""Takes turns between the worker's jobs, in slices short enough to notice new questions."""

import json
import time
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from game.jobs import Job

_SLICE_SECONDS = 0.02
_HEARTBEAT_SECONDS = 1.0


class _Task(NamedTuple):
    id: int
    job: Job[object]
    can_wait: bool


class Scheduler:
    def __init__(
        self, answering: Callable[[Any], Job[object]], post: Callable[[str], object]
    ) -> None:
        self._answering, self._post = answering, post
        self._tasks: dict[int, _Task] = {}
        self._last_spoke = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def receive(self, text: str) -> None:
        """A message replaces its topic's job; one with no question only cancels it."""
        message = json.loads(text)
        self._tasks.pop(message["topic"], None)
        if "question" in message:
            job = self._answering(message["question"])
            self._tasks[message["topic"]] = _Task(message["id"], job, message["can_wait"])

    def work(self) -> None:
        """One slice of the job that has waited longest."""
        if not self._tasks:
            return
        if time.monotonic() - self._last_spoke > _HEARTBEAT_SECONDS:
            self.reply()
        topic = min(self._tasks, key=lambda name: self._tasks[name].can_wait)
        task = self._tasks.pop(topic)
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while (progress := next(task.job)) is None and time.monotonic() < deadline:
                pass
        except StopIteration as done:
            self.reply(topic=topic, id=task.id, answer=done.value)
        except Exception:  # noqa: BLE001 - the page reports it, and the other jobs go on
            self.reply(topic=topic, id=task.id, error=traceback.format_exc())
        else:
            self._tasks[topic] = task
            if progress is not None:
                self.reply(topic=topic, id=task.id, progress=progress)

    def reply(self, **fields: object) -> None:
        self._last_spoke = time.monotonic()
        self._post(json.dumps(fields))
