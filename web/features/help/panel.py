"""Opens Help at a strategy tip."""

from web.browser.dom import by_id, js_value
from web.page import Page


class HelpPanel:
    def __init__(self, page: Page) -> None:
        self._dialogs = page.dialogs

    def open(self) -> None:
        self._dialogs.show("help")

    def show_tip(self, name: str) -> None:
        """Such as `tripeaks/turn-up`."""
        tip = by_id(f"tip-{name.replace('/', '-')}")
        tip.closest("details").open = True
        self.open()
        tip.focus()
        tip.scrollIntoView(js_value({"block": "center"}))
