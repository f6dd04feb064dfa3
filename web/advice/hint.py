"""The Hint button."""

from game.moves import DRAW
from game.wording.language import say
from web.browser.events import Timer
from web.play.button_commands import Command
from web.play.game_runner import Cause, Change
from web.play.notices import Action, Message, Notices
from web.play.table_state import Mark, TableState
from web.saves.settings import Settings
from web.worker.questions import HintAnswer, WhichMove

from .worker_client import Topic, WorkerClient

_PATIENCE_MILLISECONDS = 350


class HintGiver:
    def __init__(
        self, state: TableState, settings: Settings, notices: Notices, worker: WorkerClient
    ) -> None:
        self._state, self._runner, self._notices = state, state.runner, notices
        self._settings = settings
        self._topic = Topic(worker)
        self._answer: HintAnswer | None = None
        self._waiting = Timer(self._say_thinking)
        state.switched.connect(lambda _: self._topic.cancel())
        state.runner.changed.connect(self._changed)

    def ask(self) -> None:
        if self._answer:
            self.show()
        elif not self._topic.is_open:
            self._runner.note_help(self._runner.session.deal)
            question = WhichMove.about(self._runner.session)
            self._topic.ask(question, self._answered, self._notices.show)
            self._waiting.start(_PATIENCE_MILLISECONDS)

    def show(self) -> None:
        if self._answer:
            plan, title, reason = self._answer
            self._notices.show(Message(title, reason))
            self._state.point_out(self._state.mode, {Mark.HINT: plan[0]} if plan else {})

    def _say_thinking(self) -> None:
        if self._topic.is_open:
            self._notices.show(Message(say("Looking for a good move…"), cancel=self._topic.cancel))

    def _answered(self, answer: HintAnswer) -> None:
        self._answer = answer
        if answer.plan and self._settings.is_on("nudge"):
            title = (
                say("No card is worth moving just now")
                if answer.plan[0] == DRAW
                else say("There is a good card to move")
            )
            self._notices.show(Message(title, actions=(Action(say("Show me"), Command.SHOW_HINT),)))
        else:
            self.show()

    def _changed(self, change: Change) -> None:
        """Advice to draw several times stays up for as long as the player follows it."""
        answer, self._answer = self._answer, None
        has_drawn = self._runner.session.moves[change.from_cursor :] == (DRAW,)
        if answer and change.cause is Cause.MOVED and has_drawn and answer.plan[:2] == [DRAW, DRAW]:
            self._answer = answer._replace(plan=answer.plan[1:])
            self.show()
