"""Wires the page together and puts the first game on the table."""

import js

from .address import Address, was_reloaded
from .advisers.outlook import Outlook
from .app import App
from .commands import Commands
from .dom import Timer, document, mishap, root
from .ending import Ending
from .first_frame import FirstFrame
from .header import Header
from .narrator import Narrator
from .notice import Message
from .opening import opening
from .referee import Cause
from .saves.shelf import Shelf
from .storage import LocalStorage
from .table.keyboard import Keyboard
from .table.pointer import Pointer
from .upkeep import Upkeep

_SUPPLY_AFTER_MILLISECONDS = 400


def start() -> App:
    shelf = Shelf(LocalStorage())
    first = opening(shelf, js.location.hash, reloaded=was_reloaded())
    app = App(shelf, first.play)
    Pointer(app.table, app.referee)
    Keyboard(app.table)
    for part in (Commands, Header, Address, Narrator, Outlook, Ending, Upkeep, FirstFrame):
        app.part(part)
    mishap.connect(lambda _: _apologise(app))

    tapped_card = _early_tap_card()
    is_restored = root.hasAttribute("data-restored")
    app.referee.begin(first.play, Cause.RESUMED if is_restored else None)
    if first.complaint:
        app.part(Address).complain(first.complaint)
    if first.play.is_replay:
        app.run("review-replay")
    root.dataset.ready = ""
    _play_early_tap(tapped_card)
    Timer(lambda: _stock_up(app)).start(_SUPPLY_AFTER_MILLISECONDS)
    return app


def _early_tap_card() -> object:
    pressed = document.querySelector("[data-pressed]")
    return pressed and pressed.getAttribute("data-card")


def _play_early_tap(card: object) -> None:
    """Unless the stored picture was out of date, and another card lies there now."""
    if pressed := document.querySelector("[data-pressed]"):
        pressed.removeAttribute("data-pressed")
        if pressed.getAttribute("data-card") == card:
            pressed.click()


def _stock_up(app: App) -> None:
    from .advisers.supply import Supply

    app.worker.start()
    app.part(Supply).stock_up()


def _apologise(app: App) -> None:
    text = "Your game is kept. If the table looks wrong, reload the page."
    app.notice.show(Message("Something went wrong", text))
