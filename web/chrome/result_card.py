"""A won game: the celebration, and then the result."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, document, root
from web.browser.events import Timer, listen
from web.play.game_runner import Cause, Change
from web.play.notices import Notices
from web.play.table_state import TableState
from web.table.live_picture import LivePicture

if TYPE_CHECKING:
    from .result_details import ResultDetails

_LANDING_MILLISECONDS = 320
_CELEBRATION_MILLISECONDS = 3600


class ResultCard:
    def __init__(
        self,
        state: TableState,
        details: Callable[[], "ResultDetails"],
        picture: LivePicture,
        notices: Notices,
        dialogs: Dialogs,
    ) -> None:
        self._state, self._details, self._picture = state, details, picture
        self._notices, self._dialogs = notices, dialogs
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
        if self._is_up or not (self._state.is_playing and self._state.runner.play.is_won):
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
        self._stop()
        gist = self._details().show()
        by_id("result").hidden = False
        self._notices.announce(gist.in_one_line)
        if not self._dialogs.is_open:
            by_id("result").focus()
