"""Looks after what is stored: other tabs, a hidden page, warnings, and chores between moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import js

from .dom import Event, Timer, by_id, document, listen, set_text
from .referee import Change
from .saves import games, settings
from .saves.store import PREFIX

if TYPE_CHECKING:
    from .app import App

_CHORE_MILLISECONDS = 10
_READ_AHEAD_AFTER_MILLISECONDS = 1500


class Upkeep:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._unread: Iterator[None] = app.shelf.log.read_ahead()
        self._reader = Timer(self._read_ahead)
        self._reader.start(_READ_AHEAD_AFTER_MILLISECONDS)
        self._tidier = Timer(app.shelf.tidy)
        self._has_asked_to_persist = False
        app.shelf.store.trouble_changed.connect(self._warn)
        self._warn(app.shelf.store.trouble)
        app.referee.changed.connect(self._changed)
        listen(js.window, "storage", self._changed_elsewhere)
        listen(js.window, "pagehide", lambda _: app.referee.save_clock())
        listen(document, "visibilitychange", lambda _: self._visibility())
        app.referee.hold_clock("hidden", held=document.hidden)

    def hide_banner(self, name: str) -> None:
        by_id(name).hidden = True

    def _changed(self, change: Change) -> None:
        if change.result or self._app.referee.play.revision <= 1:
            self._tidier.start(_CHORE_MILLISECONDS)
        # Some browsers ask the player, so this waits until there is a win to keep.
        if change.result and not self._has_asked_to_persist and hasattr(js.navigator, "storage"):
            self._has_asked_to_persist = True
            js.navigator.storage.persist()

    def _read_ahead(self) -> None:
        for _ in self._unread:
            self._reader.start(_CHORE_MILLISECONDS)
            break

    def _visibility(self) -> None:
        self._app.referee.catch_up()
        self._app.referee.hold_clock("hidden", held=document.hidden)

    def _changed_elsewhere(self, event: Event) -> None:
        key = str(event.key).removeprefix(PREFIX)
        self._app.shelf.store.changed_elsewhere(key)
        if key == settings.KEY:
            self._app.settings.reload()
        elif key.startswith(f"{games.KIND}."):
            self._app.referee.catch_up()

    def _warn(self, trouble: str) -> None:
        set_text(by_id("storage-trouble"), trouble)
        by_id("storage-banner").hidden = not trouble
        if trouble:
            self._app.notice.announce(trouble)
