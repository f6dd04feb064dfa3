"""A won game: the celebration, then the result, and now and then a reminder to export."""

from web.browser.dom import by_id, document, root
from web.browser.events import Timer, listen, start_task
from web.browser.storage import is_persistent
from web.page import Page
from web.play.game_runner import Cause, Change

_LANDING_MILLISECONDS = 320
_CELEBRATION_MILLISECONDS = 3600

_FIRST_AT_WINS, _THEN_EVERY = 3, 25


class ResultCard:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._page, self._picture = state, page, page.picture
        self._notices, self._dialogs = page.notices, page.dialogs
        self._is_up = False
        self._begin = Timer(self._celebrate)
        self._end = Timer(self._show)
        state.switched.connect(lambda _: self._take_down())
        state.changed.connect(self._changed)
        # On release, so that the result's buttons cannot appear under a finger.
        for kind in ("click", "keyup"):
            listen(document, kind, lambda _: self._skip())

    def _take_down(self) -> None:
        if self._is_up:
            self._is_up = False
            self._stop()
            by_id("result").hidden = True

    def _changed(self, change: Change | None) -> None:
        if self._is_up or not (self._state.is_playing and self._state.runner.in_hand.is_won):
            return
        self._is_up, pace = True, self._picture.painter.pace
        if change and change.cause is Cause.MOVED and self._picture.celebrates:
            self._begin.start(self._picture.motion_milliseconds + _LANDING_MILLISECONDS * pace)
        else:
            self._show()

    def _celebrate(self) -> None:
        root.dataset.celebrating = ""
        self._end.start(_CELEBRATION_MILLISECONDS)

    def _skip(self) -> None:
        if root.hasAttribute("data-celebrating"):
            self._show()

    def _stop(self) -> None:
        self._begin.cancel()
        self._end.cancel()
        root.removeAttribute("data-celebrating")

    def _show(self) -> None:
        from .details import ResultDetails  # Late: most starts end before a win.

        self._stop()
        gist = self._page.part(ResultDetails).show()
        by_id("result").hidden = False
        self._notices.announce(gist.in_one_line)
        if not self._dialogs.is_open:
            by_id("result").focus()


class ExportReminder:
    def __init__(self, page: Page) -> None:
        self._log = page.saved.log
        self._has_asked = self._is_shown = False
        page.runner.changed.connect(self._changed)

    def _changed(self, change: Change) -> None:
        if self._is_shown:
            self._show(shown=False)
        # Some browsers ask the player, so this waits until there is a win to keep.
        if change.result and change.result.won:
            start_task(self._remind_if_due())

    async def _remind_if_due(self) -> None:
        must_ask, self._has_asked = not self._has_asked, True
        if not await is_persistent(ask=must_ask):
            wins = sum(result.won for result in self._log.results())
            self._show(shown=wins == _FIRST_AT_WINS or wins % _THEN_EVERY == 0)

    def _show(self, *, shown: bool) -> None:
        self._is_shown = shown
        by_id("export-reminder").hidden = not shown
