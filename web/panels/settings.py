"""Binds the settings form: each control is named after its setting."""

from typing import TYPE_CHECKING

from web.dom import Event, by_id, listen

from .data import DataPanel

if TYPE_CHECKING:
    from web.app import App


class SettingsPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        listen(by_id("settings-form"), "change", self._changed)

    def open(self) -> None:
        for control in by_id("settings-form").querySelectorAll("input"):
            control.checked = control.value == self._app.settings[control.name]
        self._app.part(DataPanel).say("")
        self._app.show_dialog("settings")

    def _changed(self, event: Event) -> None:
        control = event.target
        self._app.settings.update({control.name: control.value if control.checked else "off"})
