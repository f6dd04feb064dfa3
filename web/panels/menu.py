"""The More menu, and the small dialogs that it leads to."""

from typing import TYPE_CHECKING

from game.words import count_of
from web.dom import by_id, listen, root, set_text
from web.table.layout import layout_for

from .miniature import show_cards

if TYPE_CHECKING:
    from web.app import App


class Menu:
    def __init__(self, app: "App") -> None:
        self._app = app
        listen(by_id("pause"), "close", lambda _: self._set_paused(paused=False))

    def open(self) -> None:
        app, session = self._app, self._app.referee.session
        can_ask = not (app.referee.play.is_won or app.table.is_exhibiting)
        offered = {
            "can-i-win": can_ask,
            "watch": can_ask,
            "pause": can_ask,
            "review": session.can_undo,
            "restart": session.can_undo,
        }
        for command, is_offered in offered.items():
            by_id("more").querySelector(f'[data-command="{command}"]').disabled = not is_offered
        by_id("more-stock").hidden = not session.game.is_open
        app.show_dialog("more")

    def pause(self) -> None:
        self._set_paused(paused=True)
        self._app.show_dialog("pause")

    def help(self) -> None:
        self._app.show_dialog("help")

    def show_stock(self) -> None:
        session = self._app.table.session
        cards = layout_for(session.game).coming(session.position) if session.game.is_open else ()
        set_text(by_id("stock-count"), f"{count_of(len(cards), 'card')}, the next one first.")
        show_cards(by_id("stock-cards"), cards)
        self._app.show_dialog("stock-order")

    def _set_paused(self, *, paused: bool) -> None:
        root.toggleAttribute("data-paused", paused)
        self._app.referee.hold_clock("paused", held=paused)
