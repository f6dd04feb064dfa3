"""The Hint button."""

from typing import TYPE_CHECKING

from game.moves import DRAW, Move
from game.text.compact import decode_moves
from web.dom import Timer
from web.notice import Action, Message
from web.referee import Cause, Change
from web.worker.client import game_of

if TYPE_CHECKING:
    from web.app import App

_TOPIC = "hint"
_PATIENCE_MILLISECONDS = 350


class Hint:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._plan: list[Move] = []
        self._advice: Message | None = None
        self._waiting = Timer(self._say_thinking)
        app.referee.changed.connect(self._changed)

    def ask(self) -> None:
        app = self._app
        if app.table.is_exhibiting or app.referee.play.is_won:
            return
        if self._advice:
            self.show()
        elif not app.worker.is_asking(_TOPIC):
            app.referee.note_help()
            app.worker.ask(_TOPIC, "hint", game_of(app.referee.session), self._answered)
            self._waiting.start(_PATIENCE_MILLISECONDS)

    def show(self) -> None:
        if self._advice and not self._app.table.is_exhibiting:
            self._app.notice.show(self._advice)
            self._app.table.point_out({"hint": self._plan[0]} if self._plan else {})

    def _say_thinking(self) -> None:
        if self._app.worker.is_asking(_TOPIC):
            self._app.notice.show(Message("Looking for a good move…"))

    def _answered(self, answer: dict[str, str]) -> None:
        self._plan = decode_moves(self._app.referee.session.game, answer["moves"])
        self._advice = Message(answer["title"], answer["reason"])
        if self._plan and self._app.settings.is_on("nudge"):
            is_draw = self._plan[0] == DRAW
            title = (
                "No card is worth moving just now" if is_draw else "There is a good card to move"
            )
            self._app.notice.show(Message(title, actions=(Action("Show me", "show-hint"),)))
        else:
            self.show()

    def _changed(self, change: Change) -> None:
        """Advice to draw several times stays up for as long as the player follows it."""
        self._app.worker.cancel(_TOPIC)
        made = self._app.referee.session.moves[change.from_cursor :]
        if change.cause is Cause.MOVED and made == (DRAW,) and self._plan[:2] == [DRAW, DRAW]:
            del self._plan[0]
            self.show()
        else:
            self._plan, self._advice = [], None
