"""Binds the settings form: each control is named after its setting."""

from game.catalog import FAMILIES
from game.wording.language import say
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, stamp
from web.browser.events import Event, listen
from web.browser.haptics import can_vibrate
from web.saves.settings import NO_SCORE, Settings

from .backup import BackupPanel
from .radio_group import radio_group


class SettingsPanel:
    def __init__(self, settings: Settings, dialogs: Dialogs, backup: BackupPanel) -> None:
        self._settings, self._dialogs, self._backup = settings, dialogs, backup
        for name, family in FAMILIES.items():
            labels = {NO_SCORE: say("None"), **{one.name: one.title for one in family.schemes}}
            remarks = (stamp("remark", text=one.remark) for one in family.schemes if one.remark)
            by_id("scoring").append(radio_group(f"scoring-{name}", family.title, labels), *remarks)
        by_id("haptics").hidden = not can_vibrate()
        listen(by_id("settings-form"), "change", self._changed)
        settings.changed.connect(lambda _: self._render() if by_id("settings").open else None)

    def open(self) -> None:
        self._render()
        self._backup.refresh()
        self._dialogs.show("settings")

    def _render(self) -> None:
        for control in by_id("settings-form").querySelectorAll("input"):
            control.checked = control.value == self._settings.value(control.name)

    def _changed(self, event: Event) -> None:
        control = event.target
        self._settings.update({control.name: control.value if control.checked else "off"})
