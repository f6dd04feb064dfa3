"""Hands a link to the share sheet, else to the clipboard, else shows it."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import js
from pyodide.ffi import JsException

from game.results.result import Result
from game.text.links import Link

from .address import url_of
from .dom import by_id, js_value, run
from .notice import Message
from .wording import daily_result

if TYPE_CHECKING:
    from .app import App


class Share:
    def __init__(self, app: "App") -> None:
        self._app = app

    def game(self) -> None:
        deal = self._app.referee.session.deal
        result = self._daily_result() if deal.date else None
        self.link(Link(deal), daily_result(deal, result) if result else "")

    def _daily_result(self) -> Result | None:
        """The first win of the deal on the table; else how the game stands, if it has begun."""
        referee = self._app.referee
        now = referee.play.result(self._app.settings.scheme(referee.session.game))
        wins = (result for result in self._app.shelf.log.results() if result.won)
        first = next((win for win in wins if (win.rules, win.deal) == (now.rules, now.deal)), None)
        return first or (now if referee.is_unfinished else None)

    def link(self, link: Link, text: str = "", copied: Callable[[], None] | None = None) -> None:
        url = url_of(link)
        # Called here and not in the task: browsers open the sheet only within the press itself.
        sheet = None
        if getattr(js.navigator, "share", None):
            sheet = js.navigator.share(js_value({"title": "Fair Deal", "text": text, "url": url}))
        run(self._hand_over(sheet, f"{text}\n{url}".strip(), copied or self._say_copied))

    async def _hand_over(
        self, sheet: Awaitable[None] | None, text: str, copied: Callable[[], None]
    ) -> None:
        if sheet is not None:
            try:
                return await sheet
            except JsException as error:
                if error.name == "AbortError":  # the player closed the sheet
                    return None
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # refused, or the page is not a secure one
            by_id("copy-text").value = text
            self._app.show_dialog("copy")
            by_id("copy-text").select()
        else:
            copied()
        return None

    def _say_copied(self) -> None:
        self._app.notice.show(Message("Link copied", "Paste it wherever you like.", is_brief=True))
