"""The panel beside or below the table, which is open whenever the game in hand is not on it."""

from game.wording.language import say
from web.browser.dom import Element, by_id, document, root, set_text
from web.play.table_state import Mode, Reviewing, TableState, Trying, Watching


class SidePanel:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._open_for: Mode | None = None
        self._opener: Element = None
        state.switched.connect(lambda _: self._follow())

    def _follow(self) -> None:
        match self._state.mode:
            case self._open_for:
                pass
            case Reviewing():
                self._open("review", say("Coach review"), behind=None)
            case Trying(title=title, behind=behind):
                self._open("try", title, behind)
            case Watching(title=title, behind=behind):
                self._open("watch", title, behind)
            case _ if self._open_for:
                self._close()

    def _open(self, name: str, title: str, behind: Mode | None) -> None:
        if not self._open_for:
            self._opener = document.activeElement
        self._open_for = self._state.mode
        set_text(by_id("side-title"), title)
        by_id("side-close").ariaLabel = _way_back(behind)
        root.dataset.side = name
        by_id("side").focus()

    def _close(self) -> None:
        self._open_for, had_focus = None, by_id("side").contains(document.activeElement)
        root.removeAttribute("data-side")
        if had_focus:
            self._opener.focus()


def _way_back(behind: Mode | None) -> str:
    if isinstance(behind, Trying):
        return say("Back to your try")
    return say("Back to the review") if isinstance(behind, Reviewing) else say("Back to the game")
