"""The panel beside or below the table, which the review and the winning line share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from web.dom import Element, by_id, document, root, set_text
from web.opening import before_the_replay

if TYPE_CHECKING:
    from web.app import App


class Side:
    """While it is open the table is an exhibit, and the game's clock stands still."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._on_close: Callable[[], None] | None = None
        self._opener: Element = None
        app.referee.changed.connect(lambda _: self._shut())

    def open(self, name: str, title: str, on_close: Callable[[], None]) -> None:
        if self._on_close:
            self._on_close()
        else:
            self._opener = document.activeElement
        self._on_close = on_close
        self._app.notice.clear()
        self._app.referee.hold_clock("exhibit", held=True)
        set_text(by_id("side-title"), title)
        root.dataset.side = name
        by_id("side").focus()

    def close(self) -> None:
        self._shut()
        if self._app.referee.play.is_replay:
            self._app.referee.begin(before_the_replay(self._app.shelf))

    def _shut(self) -> None:
        if on_close := self._on_close:
            self._on_close = None
            on_close()
            had_focus = by_id("side").contains(document.activeElement)
            root.removeAttribute("data-side")
            self._app.referee.hold_clock("exhibit", held=False)
            table = self._app.table
            table.exhibit(None)
            if had_focus:
                is_there = self._opener.isConnected and self._opener.offsetParent
                (self._opener if is_there else table.painter.node(table.focus)).focus()
