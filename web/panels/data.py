"""Export and import of everything as one file."""

from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException

from game.errors import InputError
from game.words import count_of
from web.clock import today
from web.dom import Event, by_id, document, js_value, listen, run, set_text
from web.saves import backup

if TYPE_CHECKING:
    from web.app import App


class DataPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._download = document.createElement("a")
        listen(by_id("import-file"), "change", self._file_chosen)

    def say(self, text: str) -> None:
        set_text(by_id("data-status"), text)
        by_id("data-unreadable").hidden = not self._app.shelf.store.unreadable

    def export(self) -> None:
        self._app.referee.save_clock()
        text, link = backup.export(self._app.shelf), self._download
        blob = js.Blob.new(js.Array.of(text), js_value({"type": "application/json"}))
        js.URL.revokeObjectURL(link.href)
        link.href, link.download = js.URL.createObjectURL(blob), f"fair-deal-{today()}.json"
        link.click()
        self.say(f"Exported as {link.download}.")

    def choose_file(self) -> None:
        by_id("import-file").click()

    def ask_discard(self) -> None:
        self._app.show_dialog("discard")

    def discard(self) -> None:
        self._app.shelf.store.discard_unreadable()
        self.say("The unreadable data is deleted.")

    def _file_chosen(self, event: Event) -> None:
        if file := event.target.files.item(0):
            run(self._import(file))
        event.target.value = ""  # so that the same file can be chosen again

    async def _import(self, file: Any) -> None:
        try:
            backup.check_size(file.size)
            added = backup.merge(self._app.shelf, backup.parse_backup(await file.text()))
        except (InputError, JsException) as error:
            self.say(f"{file.name} was not imported, and nothing has changed. {error}")
            return
        self._app.referee.catch_up()
        self._app.run("settings")
        results, games = count_of(added.results, "result"), count_of(added.games, "unfinished game")
        self.say(f"Imported {results} and {games}." if any(added) else "Imported. Nothing was new.")
