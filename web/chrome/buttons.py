"""Turns a press on any `data-command` button, or a shortcut, into its command."""

from web.browser.dom import ElementState, document
from web.browser.events import Event, listen
from web.page import Page

_WITH_CONTROL = {"z": "undo", "y": "redo"}
_GREYED_IN_THE_TOOLBAR = ("undo", "redo", "hint")


class Buttons:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._by_key = {command.key: command.name for command in page.commands if command.key}
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        page.state.changed.connect(lambda _: self._grey_out())

    def _grey_out(self) -> None:
        for name in _GREYED_IN_THE_TOOLBAR:
            attributes = {} if self._page.offers(name) else {"aria-disabled": "true"}
            self._page.writer.put(name, ElementState(attributes))

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            if button.closest("[data-closes]"):
                button.closest("dialog").close()
            self._page.run(button.dataset.command)

    def _key(self, event: Event) -> None:
        if event.altKey or event.defaultPrevented or self._page.dialogs.is_open:
            return
        if name := self._command_for(event):
            event.preventDefault()
            self._page.run(name)

    def _command_for(self, event: Event) -> str | None:
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            return "redo" if event.shiftKey and key == "z" else _WITH_CONTROL.get(key)
        if key == "escape":
            return "dismiss"  # `WayBack` has had it first, and found nothing open.
        return self._by_key.get(key) if self._page.settings.is_on("shortcuts") else None
