"""Asks the worker, drops stale answers, and starts it again if it dies."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from game.phrase import say

from .browser.events import Timer, log_error
from .browser.worker_thread import WorkerThread
from .play.notices import Message
from .worker.questions import Question, from_text, to_text

A = TypeVar("A")
OnFailure = Callable[[Message], object]

SETTLE_MILLISECONDS = 40
"""Work that follows a move waits so long, to let the move be painted first."""
_TRIES = 3
_SILENCE_MILLISECONDS = 6_000
_SILENCE_WHILE_LOADING_MILLISECONDS = 60_000
_REST_SECONDS = 30

_TRY_AGAIN = say("You can still play. Try again in a moment, or reload the page.")
_NOT_HERE = Message(
    say("Hints and the coach have not arrived"),
    say("They download after the cards. Play on, and try again once you have a connection."),
    is_failure=True,
)
_STOPPED = Message(say("That could not be worked out"), _TRY_AGAIN, is_failure=True)


@dataclass
class _Asked:
    id: int
    text: str
    on_answer: Callable[[Any], object]
    on_progress: Callable[[Any], object]
    on_failure: OnFailure | None
    tries: int = 1


class WorkerClient:
    def __init__(self) -> None:
        self._thread = WorkerThread(self._receive, self._replace)
        self.open: dict[int, _Asked] = {}
        """By topic."""
        self.numbers = count(1)
        self._is_loaded = False
        self._false_starts = 0
        self._rests_until = 0.0
        self._watchdog = Timer(self._fell_silent)

    def start(self) -> None:
        if not self._thread.is_running:
            self._is_loaded = False
            self._thread.start()
            for asked in self.open.values():
                self._thread.post(asked.text)
            self._watch()

    def send(self, topic: int, asked: _Asked) -> None:
        """After a failure to start, only the player's own questions try again at once."""
        if not (
            asked.on_failure or self._thread.is_running or time.monotonic() > self._rests_until
        ):
            return
        self.start()
        was_idle = not self.open
        self.open[topic] = asked
        self._thread.post(asked.text)
        if was_idle:
            self._watch()

    def cancel(self, topic: int) -> None:
        if self.open.pop(topic, None):
            self._thread.post(json.dumps({"topic": topic}))

    def _receive(self, text: str) -> None:
        reply = json.loads(text)
        self._is_loaded, self._false_starts = True, 0
        self._watch()
        asked = self.open.get(reply.get("topic"))
        if not asked or asked.id != reply["id"]:
            return
        if "progress" in reply:
            asked.on_progress(reply["progress"])
        elif "error" in reply:
            log_error(reply["error"])
            self._fail(reply["topic"], _STOPPED)
        else:
            del self.open[reply["topic"]]
            asked.on_answer(reply["answer"])

    def _watch(self) -> None:
        """A busy worker speaks every second, so silence means that it is gone, or very slow."""
        tries = max((asked.tries for asked in self.open.values()), default=1)
        patience = _SILENCE_MILLISECONDS * tries**2
        self._watchdog.start(patience if self._is_loaded else _SILENCE_WHILE_LOADING_MILLISECONDS)

    def _fell_silent(self) -> None:
        if self.open:
            self._replace()

    def _replace(self) -> None:
        self._thread.stop()
        if not self._is_loaded:
            self._false_starts += 1
        cannot_start = self._false_starts >= _TRIES
        if cannot_start:
            self._rests_until = time.monotonic() + _REST_SECONDS
        failure = _STOPPED if self._is_loaded else _NOT_HERE
        for topic, asked in list(self.open.items()):
            asked.tries += 1
            if cannot_start or asked.tries > _TRIES:
                self._fail(topic, failure)
        if self.open:
            self.start()

    def _fail(self, topic: int, failure: Message) -> None:
        if (asked := self.open.pop(topic, None)) and asked.on_failure:
            asked.on_failure(failure)


class Topic:
    """A line to the worker with at most one question open: a new one replaces it."""

    def __init__(self, client: WorkerClient, *, can_wait: bool = False) -> None:
        self._client, self._can_wait = client, can_wait
        self._number = next(client.numbers)

    @property
    def is_waiting(self) -> bool:
        return self._number in self._client.open

    def ask(
        self,
        question: Question[A],
        on_answer: Callable[[A], object],
        on_failure: OnFailure | None = None,
        on_progress: Callable[[A], object] = lambda _: None,
    ) -> None:
        """Whoever shows the player a wait must give `on_failure`, to end it."""
        number = next(self._client.numbers)
        fields = {"question": to_text(question), "can_wait": self._can_wait}
        asked = _Asked(
            number,
            json.dumps({"topic": self._number, "id": number, **fields}),
            lambda answer: on_answer(from_text(answer)),
            lambda partial: on_progress(from_text(partial)),
            on_failure,
        )
        self._client.send(self._number, asked)

    def cancel(self) -> None:
        self._client.cancel(self._number)
