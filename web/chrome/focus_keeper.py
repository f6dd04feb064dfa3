"""When the button or dialog that had the focus goes away, gives the focus to the table."""

from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, document, has_lost_focus
from web.browser.events import Event, Timer, listen
from web.play.notices import Notices
from web.play.table_state import TableState
from web.table.live_picture import LivePicture


class FocusKeeper:
    def __init__(
        self, state: TableState, picture: LivePicture, notices: Notices, dialogs: Dialogs
    ) -> None:
        self._picture, self._dialogs = picture, dialogs
        self._is_off_the_table = False
        self._timer = Timer(self._rescue)
        listen(document, "focusin", self._focused)
        for signal in (state.switched, notices.changed, dialogs.changed):
            signal.connect(lambda _: self._timer.start() if self._is_off_the_table else None)

    def _focused(self, event: Event) -> None:
        self._is_off_the_table = not self._picture.painter.board.contains(event.target)

    def _rescue(self) -> None:
        if has_lost_focus() and not self._dialogs.is_open:
            if by_id("result").hidden:
                self._picture.take_focus()
            else:
                by_id("result").focus()
