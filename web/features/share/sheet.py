"""Hands a link to the share sheet, else to the clipboard, else shows it."""

import datetime
from collections.abc import Awaitable, Callable

from game.daily import day_served
from game.phrase import Words, say
from game.text.links import Link
from game.text.nicknames import tidy_name
from web.browser import exchange, location
from web.browser.dom import by_id
from web.browser.events import Event, listen, on_press, start_task
from web.page import Page
from web.play.notices import Message
from web.saves.wins_to_beat import NICKNAME

from .results import Shared, day_to_share, deal_to_share


class Share:
    def __init__(self, page: Page) -> None:
        self._state, self._saved = page.state, page.saved
        self._notices, self._dialogs = page.notices, page.dialogs
        self._once_named: Callable[[], None] = lambda: None
        listen(by_id("nickname-form"), "submit", self._named)
        on_press("nickname-cancel", lambda: by_id("nickname").close())

    def deal_on_table(self) -> None:
        self._signed(lambda: deal_to_share(self._state.runner, self._state.session.deal))

    def day(
        self, day: datetime.date | None = None, copied: Callable[[], None] | None = None
    ) -> None:
        """By default, the day of the daily on the table."""
        if chosen := day or day_served(self._state.session.deal):
            self._signed(lambda: day_to_share(self._saved, chosen), copied)

    def _signed(
        self, make: Callable[[], Shared | None], copied: Callable[[], None] | None = None
    ) -> None:
        """The first result that a player shares asks for their name."""
        if not (shared := make()):
            return
        if shared.link.to_beat and NICKNAME not in self._saved.settings.chosen:
            self._once_named = lambda: self._signed(make, copied)
            self._dialogs.show("nickname")
        else:
            self.link(*shared, copied)

    def _named(self, event: Event) -> None:
        event.preventDefault()
        self._saved.settings.update({NICKNAME: tidy_name(by_id("nickname-first").value)})
        by_id("nickname").close()
        self._once_named()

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
