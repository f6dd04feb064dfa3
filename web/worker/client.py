"""Asks the worker, drops stale answers, and starts it again if it dies."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import js

from game.moves import Moves
from game.session import Session
from game.text.compact import encode_deal, encode_moves
from web.dom import Event, Timer, js_value, proxy, report_mishap
from web.notice import Message, Notice

Handler = Callable[[Any], object]

_STARTS_WITHOUT_AN_ANSWER = 3
_SILENCE_MILLISECONDS = 6_000
_SILENCE_WHILE_LOADING_MILLISECONDS = 60_000


class _Question(NamedTuple):
    id: int
    text: str
    on_answer: Handler
    on_progress: Handler | None
    is_quiet: bool


def game_of(session: Session, moves: Moves | None = None) -> dict[str, object]:
    """A game as the worker takes it."""
    line = session.moves if moves is None else moves
    return {"deal": encode_deal(session.deal), "moves": encode_moves(session.game, line)}


def _script() -> str:
    """Named with this tab's release, which another tab's update must not change."""
    return f"worker.js?release={js.document.querySelector('meta[name=release]').content}"


class Worker:
    """Each topic has at most one question open: a new one replaces it."""

    def __init__(self, notice: Notice) -> None:
        self._notice = notice
        self._worker: Any = None
        self._open: dict[str, _Question] = {}
        self._ids = count(1)
        self._is_loaded = False
        self._fruitless_starts = 0
        self._watchdog = Timer(self._died)
        self._on_message = proxy(self._receive)
        self._on_error = proxy(self._crashed)

    def start(self) -> None:
        if self._worker is None:
            self._is_loaded = False
            self._fruitless_starts += 1
            self._worker = js.Worker.new(_script(), js_value({"type": "module"}))
            self._worker.onmessage = self._on_message
            self._worker.onerror = self._on_error
            for question in self._open.values():
                self._worker.postMessage(question.text)
            self._watch()

    def ask(
        self,
        topic: str,
        request: str,
        arguments: dict[str, object],
        on_answer: Handler,
        *,
        on_progress: Handler | None = None,
        is_quiet: bool = False,
        can_wait: bool = False,
    ) -> None:
        """`is_quiet`: the player did not ask, and is not told of a failure."""
        if is_quiet and self._worker is None and self._has_given_up:
            return
        self.start()
        number, was_idle = next(self._ids), not self._open
        fields = {"request": request, "arguments": arguments, "can_wait": can_wait}
        text = json.dumps({"topic": topic, "id": number, **fields})
        self._open[topic] = _Question(number, text, on_answer, on_progress, is_quiet)
        self._worker.postMessage(text)
        if was_idle:
            self._watch()

    def is_asking(self, topic: str) -> bool:
        return topic in self._open

    def cancel(self, topic: str) -> None:
        if self._open.pop(topic, None):
            self._worker.postMessage(json.dumps({"topic": topic}))

    @property
    def _has_given_up(self) -> bool:
        return self._fruitless_starts >= _STARTS_WITHOUT_AN_ANSWER

    def _receive(self, event: Event) -> None:
        reply = json.loads(event.data)
        self._is_loaded = True
        self._watch()
        question = self._open.get(reply.get("topic"))
        if not question or question.id != reply["id"]:
            return
        if "progress" in reply:
            if question.on_progress:
                question.on_progress(reply["progress"])
            return
        del self._open[reply["topic"]]
        self._fruitless_starts = 0
        if "error" in reply:
            report_mishap(reply["error"])
        else:
            question.on_answer(reply["answer"])

    def _watch(self) -> None:
        """A busy worker speaks every second, so silence means that it is gone."""
        patience = _SILENCE_MILLISECONDS if self._is_loaded else _SILENCE_WHILE_LOADING_MILLISECONDS
        self._watchdog.start(patience)

    def _crashed(self, event: Event) -> None:
        event.preventDefault()
        self._replace()

    def _died(self) -> None:
        if self._open:
            self._replace()

    def _replace(self) -> None:
        if self._worker is not None:
            self._worker.terminate()
            self._worker = None
        if not self._has_given_up:
            self.start()
            return
        if not all(question.is_quiet for question in self._open.values()):
            text = "You can still play. Try again in a moment, or reload the page."
            self._notice.show(Message("The solver could not start", text))
        self._open.clear()
