"""Hands a link to the share sheet, else to the clipboard, else shows it."""

from collections.abc import Awaitable, Callable

from game.text.links import Link
from game.wording.language import say
from web.browser import location, sharing
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id
from web.browser.events import start_task
from web.play.notices import Message, Notices
from web.play.table_state import TableState
from web.saves.saved_data import SavedData
from web.wording.shared_result import shared_result


class Share:
    def __init__(
        self, state: TableState, saved: SavedData, notices: Notices, dialogs: Dialogs
    ) -> None:
        self._state, self._saved, self._notices, self._dialogs = state, saved, notices, dialogs

    def deal_on_table(self) -> None:
        """A daily goes with its result; or, with none yet, with how its game stands."""
        runner, deal = self._state.runner, self._state.session.deal
        result = self._saved.histories.of(deal).result
        if not result and runner.play.is_unfinished and deal == runner.session.deal:
            result = runner.play.result(self._saved.settings.scheme(deal.game).name)
        self.link(Link(deal), shared_result(deal, result) if deal.date and result else "")

    def link(self, link: Link, text: str = "", copied: Callable[[], None] | None = None) -> None:
        url = location.url_with(str(link))
        sheet = sharing.open_sheet(say("Fair Deal"), text, url)
        start_task(self._hand_over(sheet, f"{text}\n{url}".strip(), copied or self._say_copied))

    async def _hand_over(
        self, sheet: Awaitable[bool], text: str, copied: Callable[[], None]
    ) -> None:
        if await sheet:
            return
        if await sharing.copy(text):
            copied()
        else:
            by_id("copy-text").value = text
            self._dialogs.show("copy")
            by_id("copy-text").select()

    def _say_copied(self) -> None:
        text = say("Paste it wherever you like.")
        self._notices.show(Message(say("Link copied"), text, is_brief=True))
