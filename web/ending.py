"""A won game: the celebration, and then the result."""

from typing import TYPE_CHECKING

from .dom import Timer, by_id, document, listen, root, set_text, stamp
from .header import Header
from .referee import Cause, Change
from .wording import duration, points

if TYPE_CHECKING:
    from .app import App

_LANDING_MILLISECONDS = 320
_CELEBRATION_MILLISECONDS = 3600


class Ending:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._has_result = False
        self._is_practice = False
        self._was_won = False
        self._begin = Timer(self._celebrate)
        self._end = Timer(self._show_result)
        app.referee.changed.connect(self._changed)
        app.table.drawn.connect(lambda _: self._step_aside_for_exhibit())
        # On release, so that the result's buttons cannot appear under a finger.
        for kind in ("click", "keyup"):
            listen(document, kind, lambda _: self._skip())

    def _changed(self, change: Change) -> None:
        play = self._app.referee.play
        if self._was_won:
            self._stop()
            self._has_result = False
            by_id("result").hidden = True
        self._was_won = play.is_won
        if not play.is_won or play.is_replay:
            return
        is_won_again = change.cause in (Cause.MOVED, Cause.REDONE) and not change.result
        self._is_practice = is_won_again or not self._app.shelf.has_ended(play.id)
        pace = self._app.table.painter.pace
        if change.cause is Cause.MOVED and pace:
            self._begin.start(self._app.table.motion_milliseconds + _LANDING_MILLISECONDS * pace)
        else:
            self._show_result()

    def _celebrate(self) -> None:
        root.dataset.celebrating = ""
        self._end.start(_CELEBRATION_MILLISECONDS)

    def _skip(self) -> None:
        if root.hasAttribute("data-celebrating"):
            self._show_result()

    def _stop(self) -> None:
        self._begin.cancel()
        self._end.cancel()
        root.removeAttribute("data-celebrating")

    def _step_aside_for_exhibit(self) -> None:
        if self._has_result:
            by_id("result").hidden = self._app.table.is_exhibiting

    def _show_result(self) -> None:
        self._stop()
        self._has_result = True
        app, play = self._app, self._app.referee.play
        session = play.session
        figures = {
            "Time": duration(play.clock.seconds) if app.settings.is_on("clock") else "",
            "Moves": str(session.cursor),
            "Longest streak": str(session.tally.longest) if session.game.has_streaks else "",
            "Score": points(app.part(Header).score()) * app.settings.shows_score(session.game),
        }
        shown = [stamp("figure", name=name, value=text) for name, text in figures.items() if text]
        by_id("result-figures").replaceChildren(*shown)
        title = "Solved" if play.peeked else "You won"
        set_text(by_id("result-title"), title)
        set_text(by_id("result-remark"), self._remark())
        by_id("result").hidden = app.table.is_exhibiting
        app.notice.announce(f"{title}. {self._remark()}")
        if not document.querySelector("dialog[open]"):
            by_id("result").focus()

    def _remark(self) -> str:
        play = self._app.referee.play
        if play.peeked:
            return "You saw the winning line, so this one is not counted as your win."
        if self._is_practice:
            return "This was practice, so your statistics stay as they were."
        return "Well played." if play.undos or play.hints else "With no undo and no hint."
