"""Puts the settings where the style sheet can see them."""

import js

from .saves.settings import Settings
from .surface import Node, Surface

_STYLED = ("theme", "felt", "back", "four-colour", "left-handed", "speed")
_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}

_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")


def dress(surface: Surface, settings: Settings) -> None:
    attributes = {f"data-{name}": settings[name] for name in _STYLED}
    surface.put("root", Node(attributes, f"--chosen-pace:{_PACES[settings['speed']]}"))


def pace(settings: Settings) -> float:
    """How long animations take, as a multiple of the normal."""
    return 0 if _reduced_motion.matches else _PACES[settings["speed"]]
