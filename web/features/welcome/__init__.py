"""Python's part in the first minute. The rest is web/static/guide.js, which runs before it."""

from typing import TYPE_CHECKING

from game.deal import Dealt
from web.play.commands import Feature
from web.play.first_game import easy_deal

if TYPE_CHECKING:
    from web.page import Page


def _start(page: "Page") -> None:
    from web.browser.dom import document
    from web.browser.events import listen

    def deal(family: str) -> None:
        page.runner.deal(easy_deal(family), Dealt.EASY)

    # As one of the page's dialogs, the guide stops the clock, and Back closes it.
    listen(document, "show-guide", lambda _: page.dialogs.show("guide"))
    listen(document, "first-deal", lambda event: deal(event.detail))


FEATURE = Feature(start=_start)
