"""The panel beside or below the table, which is open for a review or a winning line."""

from game.wording.language import say
from web.browser.dom import Element, by_id, document, root, set_text
from web.play.table_state import Reviewing, TableState, Watching

_PANELS = {Reviewing: ("review", say("Coach review")), Watching: ("watch", say("A winning line"))}


class SidePanel:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._is_open = False
        self._opener: Element = None
        state.switched.connect(lambda _: self._follow())

    def _follow(self) -> None:
        mode = self._state.mode
        if isinstance(mode, Reviewing | Watching):
            self._open(*_PANELS[type(mode)])
        elif self._is_open:
            self._close()

    def _open(self, name: str, title: str) -> None:
        if not self._is_open:
            self._is_open, self._opener = True, document.activeElement
        set_text(by_id("side-title"), title)
        is_over_review = self._state.review not in (None, self._state.mode)
        way_back = say("Back to the review") if is_over_review else say("Back to the game")
        by_id("side-close").ariaLabel = way_back
        root.dataset.side = name
        by_id("side").focus()

    def _close(self) -> None:
        self._is_open, had_focus = False, by_id("side").contains(document.activeElement)
        root.removeAttribute("data-side")
        if had_focus:
            self._opener.focus()
