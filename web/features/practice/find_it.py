"""The player looks for the best way on, and the coach rules on each move of the try."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.report import Grade, Ruling
from game.phrase import Words, paragraph, say
from game.session import Session
from web.browser.dom import by_id, has_lost_focus, set_text
from web.browser.events import on_press
from web.features.stuck.line_player import LinePlayer
from web.games import tabletop_of
from web.page import Page
from web.play.notices import Message
from web.play.table_state import Playing, Trying
from web.worker.questions import HowGoodIsTheTry
from web.worker_client import Topic


class Exercise(NamedTuple):
    session: Session
    """At the position."""
    title: Words
    task: Words
    next_label: Words
    on_next: Callable[[], object]
    on_solved: Callable[[], object] = lambda: None
    """Only if the answer was not shown."""
    if_shown: Words = ""
    """What is said in its place."""
    on_shown: Callable[[], object] = lambda: None
    chance: float = 0.0
    """At the position, in the review that it comes from."""


class FindItPanel:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._player = state, page.part(LinePlayer)
        self._topic = Topic(page.worker)
        self._exercise: Exercise
        self._mode: Trying
        self._was_shown = False
        state.switched.connect(lambda _: self._topic.cancel())
        state.tried.connect(lambda _: self._ask(self._ruled))
        on_press("try-again", self._start)
        on_press("try-show", lambda: self._ask(self._show_answer))
        on_press("try-next", lambda: self._exercise.on_next())  # noqa: PLW0108 - set later

    def begin(self, exercise: Exercise) -> None:
        self._exercise, self._was_shown = exercise, False
        self._state.runner.note_help(exercise.session.deal)
        set_text(by_id("try-task"), exercise.task)
        set_text(by_id("try-next"), exercise.next_label)
        self._start()

    def _start(self) -> None:
        exercise, behind = self._exercise, self._state.review or Playing()
        self._mode = Trying(exercise.session.snapshot(), behind, exercise.title)
        self._state.show(self._mode)
        self._recall()
        self._say(say("Your move."))

    def _recall(self) -> None:
        """The coach goes by every card seen so far, so the player must have them too."""
        session = self._mode.session
        set_text(by_id("try-recall"), tabletop_of(session.game).recall(session.view()))

    def _ask(self, then: Callable[[Ruling], None]) -> None:
        self._recall()
        self._say(say("Let me see…"))
        question = HowGoodIsTheTry(self._mode.session, self._mode.start, self._exercise.chance)
        self._topic.ask(question, then, self._failed)

    def _failed(self, failure: Message) -> None:
        self._say(failure.in_one_line)

    def _ruled(self, ruling: Ruling) -> None:
        self._mode.is_decided = ruling.grade is not Grade.GO_ON
        is_found = ruling.grade is Grade.GOOD
        if is_found and not self._was_shown:
            self._exercise.on_solved()
        remark = self._exercise.if_shown if is_found and self._was_shown else ""
        self._say(paragraph([ruling.text, remark]), ruling.grade)

    def _show_answer(self, ruling: Ruling) -> None:
        if not ruling.line:
            self._say(ruling.text)
            return
        self._was_shown = True
        self._exercise.on_shown()
        self._start()
        self._player.play(self._exercise.session, ruling.line, say("The best way"), ruling.answer)

    def _say(self, text: Words, grade: Grade = Grade.GO_ON) -> None:
        set_text(by_id("try-ruling"), text)
        by_id("try").dataset.grade = str(grade)
        by_id("try-again").disabled = self._mode.session.cursor == self._mode.start
        if has_lost_focus():
            by_id("side").focus()
