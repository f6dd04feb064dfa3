"""Opens Help at a strategy tip, and leads from a tip to its puzzles."""

from collections.abc import Callable

from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, js_value
from web.browser.events import on_choice


class HelpPanel:
    def __init__(self, dialogs: Dialogs, practise: Callable[[str], None]) -> None:
        self._dialogs = dialogs
        on_choice("help", practise)

    def open(self) -> None:
        self._dialogs.show("help")

    def show_tip(self, name: str) -> None:
        """Such as `tripeaks/turn-up`."""
        tip = by_id(f"tip-{name.replace('/', '-')}")
        tip.closest("details").open = True
        self.open()
        tip.focus()
        tip.scrollIntoView(js_value({"block": "center"}))
