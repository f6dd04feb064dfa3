"""Plays the solver's winning line, with pause and step."""

from typing import TYPE_CHECKING

from game.moves import Moves
from game.session import Session
from game.text.compact import decode_moves
from web.advisers.oracle import VERDICTS
from web.dom import Timer, by_id, set_text
from web.notice import Message
from web.table import speech
from web.wording import move_name
from web.worker.client import game_of

from .side import Side

if TYPE_CHECKING:
    from web.app import App

_TOPIC = "winning-line"
_CARD_MILLISECONDS, _DRAW_MILLISECONDS = 700, 380


class WatchPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.referee.session
        self._start = 0
        self._is_playing = False
        self._timer = Timer(self._advance)
        app.referee.changed.connect(lambda _: app.worker.cancel(_TOPIC))

    def open(self) -> None:
        self.open_after(self._app.referee.session.moves)

    def open_after(self, moves: Moves) -> None:
        app = self._app
        app.referee.note_help()
        app.notice.show(Message("Looking for a win…", "The solver looks at the hidden cards too."))
        game = game_of(app.referee.session, moves)
        app.worker.ask(_TOPIC, "winning-line", game, lambda answer: self._found(moves, answer))

    def toggle(self) -> None:
        if not self._session.can_redo:
            self._session.seek(self._start)
        self._is_playing = not self._is_playing
        self._show()

    def step(self, by: str) -> None:
        session, start = self._session, self._session.cursor
        self._is_playing = False
        session.seek(min(max(start + int(by), self._start), len(session.line)))
        self._show()
        if session.cursor != start:
            tell = speech.moves_made if session.cursor > start else speech.moves_undone
            self._app.notice.announce(tell(session, start))

    def _found(self, moves: Moves, answer: dict[str, str]) -> None:
        app = self._app
        if answer["verdict"] != "winnable":
            app.notice.show(VERDICTS[answer["verdict"]])
            return
        by_id("watch-cost").hidden = not app.referee.play.counts
        if app.referee.play.counts:
            app.referee.note_help(peeked=True)
        app.part(Side).open("watch", "A winning line", self._timer.cancel)
        self._session = Session(
            app.referee.session.deal,
            (*moves, *decode_moves(app.referee.session.game, answer["moves"])),
        )
        self._start, self._is_playing = len(moves), True
        self._session.seek(self._start)
        self._show()

    def _advance(self) -> None:
        self._session.seek(self._session.cursor + 1)
        self._show()

    def _show(self) -> None:
        session = self._session
        coming = session.line[session.cursor] if session.can_redo else None
        self._is_playing &= coming is not None
        self._app.table.exhibit(session, {"hint": coming} if coming else {})
        done, total = session.cursor - self._start, len(session.line) - self._start
        where = (
            f"Move {done + 1} of {total}: {move_name(coming)}"
            if coming
            else f"Won in {total} moves"
        )
        set_text(by_id("watch-move"), where)
        set_text(by_id("watch-toggle"), "Pause" if self._is_playing else "Play")
        self._timer.cancel()
        if self._is_playing and coming:
            self._timer.start(_CARD_MILLISECONDS if coming.card else _DRAW_MILLISECONDS)
