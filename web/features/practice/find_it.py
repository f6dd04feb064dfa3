"""The player looks for the best plan, and the coach rules on each move of the try.

A try is decided once. If it is missed, the answer is marked on the table, to be played through.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.report import Grade, Ruling, Task
from game.phrase import Words, say
from game.session import Session
from web.browser.dom import by_id, has_lost_focus, set_text
from web.browser.events import on_press
from web.page import Page
from web.play.notices import Message
from web.play.table_state import Mark, PlanAhead, Playing, Reviewing, Trying
from web.worker.questions import HowGoodIsTheTry
from web.worker_client import Topic

from .recall import show_recall


class Exercise(NamedTuple):
    session: Session
    """At the position."""
    title: Words
    task: Words
    next_label: Words
    on_next: Callable[[], object]
    on_solved: Callable[[], object] = lambda: None
    """Also if there turns out to be nothing to find."""
    on_shown: Callable[[], object] = lambda: None
    """After a wrong try, or "Show me"."""
    known: Task = Task()


class FindItPanel:
    def __init__(self, page: Page) -> None:
        self._state, self._topic = page.state, Topic(page.worker)
        self._exercise: Exercise
        self._mode: Trying
        self._ruling: Ruling | None = None
        """The one that decided the try."""
        page.state.switched.connect(lambda _: self._topic.cancel())
        page.state.tried.connect(self._moved)
        on_press("try-show", lambda: self._ask(gives_up=True))
        on_press("try-next", lambda: self._exercise.on_next())  # noqa: PLW0108 - set later

    def begin(self, exercise: Exercise, behind: Playing | Reviewing | None = None) -> None:
        """Closing leads back to `behind`, or else to the review that is open."""
        behind = behind or self._state.review or Playing()
        if isinstance(behind, Reviewing):
            self._state.runner.note_help(exercise.session.deal)
        self._exercise, self._ruling = exercise, None
        self._mode = Trying(exercise.session.snapshot(), behind, exercise.title)
        set_text(by_id("try-next"), exercise.next_label)
        set_text(by_id("try-aside"), "")
        self._say(exercise.task)
        self._state.show(self._mode)

    def is_showing(self, exercise: Exercise | None) -> bool:
        return bool(exercise) and exercise is self._exercise and self._state.mode is self._mode

    def _moved(self, before: int) -> None:
        if self._ruling:
            self._keep_to_the_answer(self._ruling, before)
        else:
            self._ask(gives_up=False)

    def _ask(self, *, gives_up: bool) -> None:
        self._say(say("Let me see…"))
        exercise, mode = self._exercise, self._mode
        question = HowGoodIsTheTry(mode.session, mode.start, exercise.known, gives_up=gives_up)
        self._topic.ask(question, self._ruled, self._failed)

    def _failed(self, failure: Message) -> None:
        """The cards go back, so that the same move can be tried again."""
        self._mode.session.seek(self._mode.start)
        self._state.show(self._mode)
        self._say(failure.in_one_line)

    def _ruled(self, ruling: Ruling) -> None:
        if ruling.grade is Grade.GO_ON:
            self._say(ruling.text)
            return
        self._ruling = ruling
        if ruling.grade is Grade.GOOD or not ruling.line:
            self._mode.is_decided = True
            self._exercise.on_solved()
        else:
            self._mark_answer(ruling, ruling.made)
            self._exercise.on_shown()
        self._say(ruling.text)

    def _keep_to_the_answer(self, ruling: Ruling, before: int) -> None:
        """Any other move is taken back."""
        made = self._mode.session.moves[self._mode.start :]
        is_kept_to = made == ruling.line[: len(made)]
        self._mark_answer(ruling, len(made) if is_kept_to else before - self._mode.start)
        show_recall(by_id("try-recall"), self._mode.session.view())

    def _mark_answer(self, ruling: Ruling, made: int) -> None:
        mode, marks = self._mode, {}
        mode.session.seek(mode.start + made)
        mode.is_decided = made == len(ruling.line)
        if ruling.wrong and made == ruling.made:
            marks[Mark.PLAYED] = ruling.wrong
        if not mode.is_decided:
            marks[Mark.HINT] = ruling.line[made]
        self._state.point_out(mode, marks, PlanAhead(ruling.line, made))

    def _say(self, text: Words) -> None:
        ruling = self._ruling
        set_text(by_id("try-ruling"), text)
        set_text(by_id("try-reason"), ruling.reason if ruling else "")
        by_id("try").dataset.grade = str(ruling.grade if ruling else Grade.GO_ON)
        by_id("try-show").hidden, by_id("try-next").hidden = bool(ruling), not ruling
        show_recall(by_id("try-recall"), self._mode.session.view())
        if ruling and has_lost_focus():
            by_id("try-next").focus()
