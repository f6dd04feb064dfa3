"""Keeps the address naming the game on the table, and opens the links that arrive in it."""

from typing import TYPE_CHECKING

import js

from game.errors import InputError
from game.text.links import Link, parse_link

from .clock import today
from .dom import document, listen
from .notice import Message
from .opening import replay_of
from .referee import Cause

if TYPE_CHECKING:
    from .app import App


def was_reloaded() -> bool:
    entries = js.performance.getEntriesByType("navigation")
    return bool(entries.length) and entries[0].type != "navigate"


def url_of(link: Link) -> str:
    return f"{js.location.origin}{js.location.pathname}#{link}"


class Address:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._named: Link | None = None
        app.referee.changed.connect(lambda _: self.name_the_game())
        listen(js.window, "hashchange", lambda _: self._arrived(js.location.hash))

    def name_the_game(self) -> None:
        self.name(Link(self._app.referee.session.deal))

    def name(self, link: Link) -> None:
        if link != self._named:
            self._named = link
            js.history.replaceState(None, "", f"#{link}")
            document.title = f"{link.deal.game.title} · Fair Deal"

    def open(self, text: str) -> None:
        app = self._app
        try:
            link = parse_link(text, today())
            replay = None if link.replay is None else replay_of(link)
        except InputError as error:
            self.complain(str(error))
            return
        app.close_dialogs()
        if replay:
            app.referee.begin(replay, Cause.RESUMED)
            app.run("review-replay")
        else:
            app.referee.deal(link.deal)

    def complain(self, reason: str) -> None:
        self._app.notice.show(Message("That link does not open", reason))

    def _arrived(self, text: str) -> None:
        before, self._named = self._named, None
        if text:
            self.open(text)
        if before and not self._named:
            self.name(before)
