"""Tells each change of the game: once to a screen reader, and in sound if that is on."""

from game.wording.language import say
from web.play.clock import today
from web.play.game_runner import Cause, Change
from web.play.notices import Message, Notices
from web.play.table_state import TableState
from web.saves.settings import Settings
from web.table import speech
from web.table.table_actions import TableActions
from web.wording.names import deal_name


class Narrator:
    def __init__(
        self, state: TableState, settings: Settings, actions: TableActions, notices: Notices
    ) -> None:
        self._runner, self._settings, self._notices = state.runner, settings, notices
        state.changed.connect(self._tell)
        actions.refused.connect(lambda _: self._sound("refused"))

    def _tell(self, change: Change | None) -> None:
        if change is None:
            return
        announce, session = self._notices.announce, self._runner.session
        if change.cause in (Cause.MOVED, Cause.REDONE):
            announce(speech.moves_made(session, change.from_cursor))
            is_draw = session.line[change.from_cursor].card is None
            self._sound("won" if self._runner.play.is_won else "draw" if is_draw else "move")
        elif change.cause is Cause.UNDONE:
            announce(speech.moves_undone(session, change.from_cursor))
            self._sound("draw")
        elif change.cause is Cause.OVERTAKEN:
            text = say("Another tab or an imported file had this game further along.")
            self._notices.show(Message(say("Up to date"), text, is_brief=True))
        else:
            deal = deal_name(session.deal, today())
            announce(say("{game}. {deal}.", game=session.game.full_title, deal=deal))

    def _sound(self, name: str) -> None:
        if self._settings.is_on("sound"):
            from web.browser import sound

            sound.play(name, self._runner.session.tally.streak)
