"""Puts the settings where the style sheet can see them."""

from web.browser.dom_writer import DomWriter, ElementState
from web.saves.settings import Setting, Settings
from web.table.animation_speed import PACES

_STYLED: tuple[Setting, ...] = (
    "theme",
    "felt",
    "back",
    "pattern",
    "effects",
    "four-colour",
    "left-handed",
    "speed",
)


def keep_dressed(writer: DomWriter, settings: Settings) -> None:
    def dress(_: None = None) -> None:
        attributes = {f"data-{name}": settings[name] for name in _STYLED}
        writer.put("root", ElementState(attributes, f"--chosen-pace:{PACES[settings['speed']]}"))

    dress()
    settings.changed.connect(dress)
