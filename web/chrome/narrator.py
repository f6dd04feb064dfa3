"""Tells each change of the game once to a screen reader."""

from game.session import Session
from game.wording.language import say
from web.play.clock import today
from web.play.game_runner import Cause, Change
from web.play.notices import Message, Notices
from web.play.table_state import TableState
from web.table import speech
from web.wording.names import deal_name


class Narrator:
    def __init__(self, state: TableState, notices: Notices) -> None:
        self._state, self._notices = state, notices
        state.changed.connect(self._tell)
        state.tried.connect(lambda start: self._tell_moves(state.session, start))

    def _tell(self, change: Change | None) -> None:
        if change is None:
            return
        announce, session = self._notices.announce, self._state.session
        if change.cause in (Cause.MOVED, Cause.REDONE):
            self._tell_moves(session, change.from_cursor)
        elif change.cause is Cause.UNDONE:
            announce(speech.moves_undone(session, change.from_cursor))
        elif change.cause is Cause.OVERTAKEN:
            text = say("Another tab or an imported file had this game further along.")
            self._notices.show(Message(say("Up to date"), text, is_brief=True))
        elif change.cause is not Cause.NAMED:
            deal = deal_name(session.deal, today())
            announce(say("{game}. {deal}.", game=session.game.full_title, deal=deal))

    def _tell_moves(self, session: Session, start: int) -> None:
        self._notices.announce(speech.moves_made(session, start))
