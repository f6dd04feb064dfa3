"""How long animations take, as a multiple of the normal."""

from web.browser.dom import wants_reduced_motion
from web.saves.settings import Settings

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}


def pace(settings: Settings) -> float:
    return 0 if wants_reduced_motion() else PACES[settings["speed"]]
