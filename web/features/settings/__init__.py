"""Settings, and backups of all that is stored."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import BackupPanel, SettingsPanel


def _panel(page: "Page") -> "SettingsPanel":
    from .panel import SettingsPanel

    return page.part(SettingsPanel)


def _backup(page: "Page") -> "BackupPanel":
    from .panel import BackupPanel

    return page.part(BackupPanel)


def _start(page: "Page") -> None:
    """A script may choose a file to import before Settings was ever opened."""
    from web.browser.dom import by_id
    from web.browser.events import listen

    def import_it(_: object) -> None:
        _panel(page).open()
        _backup(page).import_chosen_file()

    listen(by_id("import-file"), "change", import_it)


FEATURE = Feature(
    (
        Command("settings", lambda page: _panel(page).open()),
        Command("export", lambda page: _backup(page).export()),
    ),
    _start,
)
