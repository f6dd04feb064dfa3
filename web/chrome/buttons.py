"""Turns a press on any `data-command` button, or a shortcut, into its `Command`."""

from collections.abc import Callable

from web.browser.dialogs import Dialogs
from web.browser.dom import document
from web.browser.dom_writer import DomWriter, ElementState
from web.browser.events import Event, listen
from web.play.button_commands import Command, is_offered
from web.play.table_state import TableState
from web.saves.settings import Settings

_LETTERS = {
    "d": Command.DRAW,
    "s": Command.SEND_UP,
    "u": Command.UNDO,
    "r": Command.REDO,
    "h": Command.HINT,
    "n": Command.NEW,
    "p": Command.PAUSE,
    "t": Command.READ_TABLE,
    "?": Command.HELP,
}
_WITH_CONTROL = {"z": Command.UNDO, "y": Command.REDO}
_GREYED_IN_THE_TOOLBAR = (Command.UNDO, Command.REDO, Command.HINT)


class Buttons:
    def __init__(
        self,
        state: TableState,
        settings: Settings,
        writer: DomWriter,
        dialogs: Dialogs,
        run: Callable[[Command], None],
    ) -> None:
        self._state, self._writer, self._dialogs, self._run = state, writer, dialogs, run
        self._settings = settings
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        state.changed.connect(lambda _: self._grey_out())

    def _grey_out(self) -> None:
        for command in _GREYED_IN_THE_TOOLBAR:
            attributes = {} if is_offered(command, self._state) else {"aria-disabled": "true"}
            self._writer.put(command.value, ElementState(attributes))

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            if button.closest("[data-closes]"):
                button.closest("dialog").close()
            self._obey(Command(button.dataset.command))

    def _key(self, event: Event) -> None:
        if event.altKey or event.defaultPrevented or self._dialogs.is_open:
            return
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            command = Command.REDO if event.shiftKey and key == "z" else _WITH_CONTROL.get(key)
        elif key == "escape":
            command = Command.DISMISS  # `WayBack` has had it first, and found nothing open.
        else:
            command = _LETTERS.get(key) if self._settings.is_on("shortcuts") else None
        if command:
            event.preventDefault()
            self._obey(command)

    def _obey(self, command: Command) -> None:
        if is_offered(command, self._state):
            self._run(command)
