"""Tells each change of the game: once to a screen reader, and in sound if that is on."""

from typing import TYPE_CHECKING

from .clock import today
from .notice import Message
from .referee import Cause, Change
from .table import speech
from .wording import deal_name

if TYPE_CHECKING:
    from .app import App


class Narrator:
    def __init__(self, app: "App") -> None:
        self._app = app
        app.referee.changed.connect(self._tell)
        app.table.refused.connect(lambda _: self._sound("refused"))

    def read_table(self) -> None:
        self._app.notice.announce(speech.whole_table(self._app.table.scene))

    def _tell(self, change: Change) -> None:
        notice, session = self._app.notice, self._app.referee.session
        if change.cause in (Cause.MOVED, Cause.REDONE):
            notice.announce(speech.moves_made(session, change.from_cursor))
            is_draw = session.line[change.from_cursor].card is None
            self._sound("won" if self._app.referee.play.is_won else "draw" if is_draw else "move")
        elif change.cause is Cause.UNDONE:
            notice.announce(speech.moves_undone(session, change.from_cursor))
            self._sound("draw")
        elif change.cause is Cause.OVERTAKEN:
            text = "This game was played further somewhere else, so the table shows that."
            notice.show(Message("Up to date", text, is_brief=True))
        else:
            notice.announce(f"{session.game.full_title}. {deal_name(session.deal, today())}.")

    def _sound(self, name: str) -> None:
        if self._app.settings.is_on("sound"):
            from . import sound

            sound.play(name, self._app.referee.session.tally.streak)
