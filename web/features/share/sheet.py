"""Hands a link to the share sheet, else to the clipboard, else shows it."""

import datetime
from collections.abc import Awaitable, Callable

from game.daily import day_served
from game.phrase import Words, say
from game.text.links import Link
from web.browser import exchange, location
from web.browser.dom import by_id
from web.browser.events import start_task
from web.page import Page
from web.play.notices import Message

from .results import day_to_share, deal_to_share


class Share:
    def __init__(self, page: Page) -> None:
        self._state, self._saved, self._notices, self._dialogs = (
            page.state,
            page.saved,
            page.notices,
            page.dialogs,
        )

    def deal_on_table(self) -> None:
        self.link(*deal_to_share(self._saved, self._state.session.deal, self._state.runner.in_hand))

    def day(
        self, day: datetime.date | None = None, copied: Callable[[], None] | None = None
    ) -> None:
        """By default, the day of the daily on the table."""
        day = day or day_served(self._state.session.deal)
        shared = day and day_to_share(self._saved, day)
        if shared:
            self.link(*shared, copied)

    def link(self, link: Link, text: Words = "", copied: Callable[[], None] | None = None) -> None:
        whole = f"{text}\n{location.url_with(str(link))}".strip()
        start_task(self._hand_over(exchange.open_sheet(whole), whole, copied or self._say_copied))

    async def _hand_over(
        self, sheet: Awaitable[bool], text: str, copied: Callable[[], None]
    ) -> None:
        if not await sheet:
            await self.copy(text, copied)

    async def copy(self, text: str, copied: Callable[[], None]) -> None:
        if await exchange.copy(text):
            copied()
        else:
            by_id("copy-text").value = text
            self._dialogs.show("copy")
            by_id("copy-text").select()

    def _say_copied(self) -> None:
        text = say("Paste it wherever you like.")
        self._notices.show(Message(say("Link copied"), text, is_brief=True))
