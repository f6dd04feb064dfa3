"""What follows the table without a word: the buttons, the side panel and the focus."""

from game.phrase import Phrase, Words, say
from web.browser.dom import (
    Element,
    ElementState,
    by_id,
    document,
    has_lost_focus,
    root,
    set_label,
    set_text,
)
from web.browser.events import Event, Timer, listen
from web.page import Page
from web.play.table_state import Mode, Reviewing, Trying, Watching

_WITH_CONTROL = {"z": "undo", "y": "redo"}
_GREYED_IN_THE_TOOLBAR = ("undo", "redo", "hint")


class Buttons:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._by_key = {command.key: command.name for command in page.commands if command.key}
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        page.state.changed.connect(lambda _: self._grey_out())

    def _grey_out(self) -> None:
        for name in _GREYED_IN_THE_TOOLBAR:
            attributes = {} if self._page.offers(name) else {"aria-disabled": "true"}
            self._page.writer.put(name, ElementState(attributes))
        by_id("show-stock").hidden = not self._page.offers("show-stock")

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            if button.closest("[data-closes]"):
                button.closest("dialog").close()
            self._page.run(button.dataset.command)

    def _key(self, event: Event) -> None:
        if event.altKey or event.defaultPrevented or self._page.dialogs.is_open:
            return
        if name := self._command_for(event):
            event.preventDefault()
            self._page.run(name)

    def _command_for(self, event: Event) -> str | None:
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            return "redo" if event.shiftKey and key == "z" else _WITH_CONTROL.get(key)
        if key == "escape":
            return "dismiss"  # `WayBack` has had it first, and found nothing open.
        return self._by_key.get(key) if self._page.settings.is_on("shortcuts") else None


class SidePanel:
    def __init__(self, page: Page) -> None:
        self._state = page.state
        self._open_for: Mode | None = None
        self._opener: Element = None
        page.state.switched.connect(lambda _: self._follow())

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

    def _open(self, name: str, title: Words, behind: Mode | None) -> None:
        if not self._open_for:
            self._opener = document.activeElement
        self._open_for = self._state.mode
        set_text(by_id("side-title"), title)
        set_label(by_id("side-close"), _way_back(behind))
        root.dataset.side = name
        by_id("side").focus()

    def _close(self) -> None:
        self._open_for, had_focus = None, by_id("side").contains(document.activeElement)
        root.removeAttribute("data-side")
        if had_focus:
            self._opener.focus()


def _way_back(behind: Mode | None) -> Phrase:
    return say("Back to the review") if isinstance(behind, Reviewing) else say("Back to the game")


class FocusKeeper:
    def __init__(self, page: Page) -> None:
        self._picture, self._dialogs = page.picture, page.dialogs
        self._is_off_the_table = False
        self._timer = Timer(self._rescue)
        listen(document, "focusin", self._focused)
        for signal in (page.state.switched, page.notices.changed, page.dialogs.changed):
            signal.connect(lambda _: self._timer.start() if self._is_off_the_table else None)

    def _focused(self, event: Event) -> None:
        self._is_off_the_table = not self._picture.painter.board.contains(event.target)

    def _rescue(self) -> None:
        if has_lost_focus() and not self._dialogs.is_open:
            if by_id("result").hidden:
                self._picture.take_focus()
            else:
                by_id("result").focus()
