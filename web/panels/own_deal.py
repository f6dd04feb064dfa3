"""Bring your own deal: paste the cards, see them laid out, then play, solve or share."""

from typing import TYPE_CHECKING

from game.catalog import CATALOG, DEFAULT
from game.deal import Deal
from game.errors import InputError
from game.rules import AnyGame
from game.session import Session
from game.text.deal_text import parse_typed
from game.text.links import Link
from web.dom import by_id, listen, set_text
from web.share import Share
from web.table.layout import layout_for
from web.worker.client import game_of

from .miniature import show_cards, show_layout

if TYPE_CHECKING:
    from web.app import App

_TOPIC = "own-deal"
_VERDICTS = {
    "winnable": "This deal can be won.",
    "unwinnable": "This deal cannot be won: the solver has ruled out every line.",
    "unknown": "Not sure: the solver found no win, but could not rule one out.",
}


class OwnDealPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._game = DEFAULT
        self._deal: Deal | None = None
        listen(by_id("own-text"), "input", lambda _: self._read())
        listen(by_id("own"), "close", lambda _: app.worker.cancel(_TOPIC))

    def open(self, game: AnyGame) -> None:
        self._game = game
        set_text(by_id("own-rules"), f"52 cards for {game.full_title}")
        set_text(by_id("own-order"), layout_for(game).READING_ORDER)
        self._read()
        self._app.show_dialog("own")

    def play(self) -> None:
        if self._deal:
            self._app.close_dialogs()
            self._app.referee.deal(self._deal)

    def solve(self) -> None:
        if self._deal:
            self._say("Solving…")
            self._app.worker.ask(_TOPIC, "verdict", game_of(Session(self._deal)), self._solved)

    def watch(self) -> None:
        self.play()
        self._app.run("watch")

    def share(self) -> None:
        if self._deal:
            self._app.part(Share).link(Link(self._deal), copied=lambda: self._say("Link copied."))

    def _solved(self, verdict: str) -> None:
        self._say(_VERDICTS[verdict])
        by_id("own-watch").hidden = verdict != "winnable"

    def _say(self, text: str) -> None:
        set_text(by_id("own-status"), text)

    def _read(self) -> None:
        self._app.worker.cancel(_TOPIC)
        text, fault = by_id("own-text").value, ""
        try:
            self._deal = parse_typed(self._game, text)
        except InputError as error:
            self._deal, fault = None, str(error) if text.strip() else ""
        self._say("")
        set_text(by_id("own-error"), fault)
        by_id("own-text").ariaInvalid = str(bool(fault)).lower()
        by_id("own-watch").hidden = True
        by_id("own-ready").hidden = self._deal is None
        if self._deal:
            game = CATALOG[self._game.name.removesuffix("-open") + "-open"]
            position = game.start(self._deal.layout)
            show_layout(by_id("own-layout"), game, position)
            show_cards(by_id("own-stock"), layout_for(game).coming(position))
