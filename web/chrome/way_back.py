"""All that is open over the game, which Back and Escape close one step at a time.

The browser's history gets an entry for each step, at the press that opens it: Chrome's Back button
skips entries that were made at any other time. Closing by a button leaves the entry there for the
next step to use, since going back by script is slow and would race with a link or a reload.
"""

from web.browser import location
from web.browser.dom import document, window
from web.browser.events import Event, listen
from web.page import Page
from web.signal import Signal


class WayBack:
    def __init__(self, page: Page) -> None:
        self._state, self._dialogs = page.state, page.dialogs
        self._entry = location.entry()
        self.link_arrived: Signal[None] = Signal()
        self.stepped: Signal[None] = Signal()
        """The browser is at another entry of this visit, whose address may be out of date."""
        page.state.changed.connect(lambda _: self._make_entries())
        page.dialogs.changed.connect(lambda _: self._make_entries())
        listen(window, "popstate", lambda _: self._history_moved())
        listen(document, "keydown", self._key)
        listen(document, "cancel", self._close_requested, first=True)

    @property
    def steps(self) -> int:
        return self._state.depth + self._dialogs.depth

    def close_one(self) -> None:
        """Dialogs lie over everything else, whichever was opened first."""
        if self._dialogs.is_open:
            self._dialogs.step_back()
        elif self._state.depth:
            self._state.step_back()

    def _make_entries(self) -> None:
        while self._entry.depth < self.steps:
            self._entry = self._entry._replace(depth=self._entry.depth + 1)
            location.push(self._entry)

    def _history_moved(self) -> None:
        before, self._entry = self._entry, location.entry()
        if self._entry.visit != before.visit:
            self.link_arrived.send(None)
            self._make_entries()
            return
        gone_back = before.depth - self._entry.depth
        is_leaving = gone_back > 0 and not self.steps
        for _ in range(gone_back):
            self.close_one()
        self.stepped.send(None)
        if is_leaving:
            location.go_back()

    def _key(self, event: Event) -> None:
        is_free = not (event.defaultPrevented or event.isComposing)
        if event.key == "Escape" and is_free and self.steps:
            event.preventDefault()
            self.close_one()

    def _close_requested(self, event: Event) -> None:
        """With a dialog open, Android's Back comes as this, and not as a move in the history."""
        if event.cancelable and event.target.matches("dialog"):
            event.preventDefault()
            self.close_one()
