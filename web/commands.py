"""Every button's `data-command` and every shortcut, and the method that each one calls.

A command names its class in text, so that a panel's code is only loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .dom import Event, document, listen

if TYPE_CHECKING:
    from .app import App

COMMANDS = {
    "draw": "actions:Actions.draw",
    "undo": "actions:Actions.undo",
    "redo": "actions:Actions.redo",
    "restart": "actions:Actions.restart",
    "finish": "actions:Actions.finish",
    "dismiss": "actions:Actions.dismiss",
    "read-table": "narrator:Narrator.read_table",
    "open-link": "address:Address.open",
    "hide-banner": "upkeep:Upkeep.hide_banner",
    "hint": "advisers.hint:Hint.ask",
    "show-hint": "advisers.hint:Hint.show",
    "can-i-win": "advisers.oracle:Oracle.ask",
    "last-winnable": "advisers.oracle:Oracle.go_back",
    "next-deal": "advisers.supply:Supply.next_deal",
    "share": "share:Share.game",
    "new": "panels.new:NewPanel.open",
    "continue": "panels.new:NewPanel.resume",
    "own-deal": "panels.new:NewPanel.own_deal",
    "own-play": "panels.own_deal:OwnDealPanel.play",
    "own-solve": "panels.own_deal:OwnDealPanel.solve",
    "own-watch": "panels.own_deal:OwnDealPanel.watch",
    "own-share": "panels.own_deal:OwnDealPanel.share",
    "daily": "panels.daily:DailyPanel.open",
    "daily-day": "panels.daily:DailyPanel.choose_day",
    "daily-month": "panels.daily:DailyPanel.turn_month",
    "more": "panels.menu:Menu.open",
    "pause": "panels.menu:Menu.pause",
    "help": "panels.menu:Menu.help",
    "show-stock": "panels.menu:Menu.show_stock",
    "stats": "panels.stats:StatsPanel.open",
    "reset-stats": "panels.stats:StatsPanel.ask_reset",
    "confirm-reset": "panels.stats:StatsPanel.reset",
    "settings": "panels.settings:SettingsPanel.open",
    "export": "panels.data:DataPanel.export",
    "import": "panels.data:DataPanel.choose_file",
    "discard-unreadable": "panels.data:DataPanel.ask_discard",
    "confirm-discard": "panels.data:DataPanel.discard",
    "review": "panels.review:ReviewPanel.open",
    "review-replay": "panels.review:ReviewPanel.open_replay",
    "review-step": "panels.review:ReviewPanel.step",
    "review-note": "panels.review:ReviewPanel.choose_note",
    "review-cancel": "panels.review:ReviewPanel.cancel",
    "review-retry": "panels.review:ReviewPanel.try_again",
    "review-watch": "panels.review:ReviewPanel.watch",
    "review-share": "panels.review:ReviewPanel.share",
    "watch": "panels.watch:WatchPanel.open",
    "watch-step": "panels.watch:WatchPanel.step",
    "watch-toggle": "panels.watch:WatchPanel.toggle",
    "close-side": "panels.side:Side.close",
}

_LETTERS = {
    "d": "draw",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "n": "new",
    "p": "pause",
    "t": "read-table",
    "?": "help",
}
_WITH_CONTROL = {"z": "undo", "y": "redo"}


def resolve(command: str) -> tuple[type[Any], str]:
    module, _, path = COMMANDS[command].partition(":")
    owner, _, method = path.partition(".")
    return getattr(import_module(f".{module}", __package__), owner), method


class Commands:
    def __init__(self, app: "App") -> None:
        self._app = app
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)

    def _click(self, event: Event) -> None:
        button = event.target.closest("[data-command]")
        if not button or button.ariaDisabled == "true":
            return
        if button.closest("[data-closes]"):
            button.closest("dialog").close()
        values = [button.dataset.value] if button.hasAttribute("data-value") else []
        self._app.run(button.dataset.command, *values)

    def _key(self, event: Event) -> None:
        if event.altKey or event.defaultPrevented or document.querySelector("dialog[open]"):
            return
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            command = "redo" if event.shiftKey and key == "z" else _WITH_CONTROL.get(key)
        elif key == "escape":
            command = "close-side" if self._app.table.is_exhibiting else "dismiss"
        else:
            command = _LETTERS.get(key) if self._app.settings.is_on("shortcuts") else None
        if command:
            event.preventDefault()
            self._app.run(command)
