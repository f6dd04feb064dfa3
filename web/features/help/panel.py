"""Opens Help at a strategy tip, and leads from a tip to its puzzles."""

from web.browser.dom import by_id, js_value
from web.browser.events import on_choice
from web.page import Page


class HelpPanel:
    def __init__(self, page: Page) -> None:
        self._dialogs = page.dialogs
        self._page = page
        on_choice("help", self._practise)

    def open(self) -> None:
        self._dialogs.show("help")

    def show_tip(self, name: str) -> None:
        """Such as `tripeaks/turn-up`."""
        tip = by_id(f"tip-{name.replace('/', '-')}")
        tip.closest("details").open = True
        self.open()
        tip.focus()
        tip.scrollIntoView(js_value({"block": "center"}))

    def _practise(self, puzzle_set: str) -> None:
        from web.features.practice.panel import PracticePanel  # Late: few go on to the puzzles.

        self._page.part(PracticePanel).begin(puzzle_set)
