"""The More menu, and two small dialogs: Pause, and the stock's order."""

from game.phrase import say, say_count
from web.browser.dom import by_id, root, set_text
from web.browser.events import listen
from web.chrome.widgets import show_cards
from web.games import tabletop_of
from web.page import Page


class Menu:
    def __init__(self, page: Page) -> None:
        self._state, self._dialogs = page.state, page.dialogs
        self._offers = page.offers
        listen(by_id("pause"), "close", lambda _: root.removeAttribute("data-paused"))
        page.state.changed.connect(lambda _: self._grey_out())

    def open(self) -> None:
        self._dialogs.show("more")
        self._grey_out()

    def _grey_out(self) -> None:
        if not by_id("more").open:
            return
        for button in by_id("more").querySelectorAll("[data-command]"):
            button.disabled = not self._offers(button.dataset.command)

    def pause(self) -> None:
        root.dataset.paused = ""
        self._dialogs.show("pause")

    def show_stock(self) -> None:
        session = self._state.session
        shape = session.game.shape
        cards = tabletop_of(session.game).coming(session.view().position)
        count = say_count(
            "{count} card, the next one first.", "{count} cards, the next one first.", len(cards)
        )
        if shape.draws_a_row and cards:
            count = say("Each row is one draw, the next one first. The numbers are the columns.")
        set_text(by_id("stock-count"), count)
        by_id("stock-cards").style = f"--row:{len(shape.piles)}" if shape.draws_a_row else ""
        show_cards(by_id("stock-cards"), cards, session.deal)
        self._dialogs.show("stock-order")
