"""Vibration, on the devices that have it."""

from functools import cache

import js

from .dom import has_been_used, js_value


@cache
def can_vibrate() -> bool:
    """Desktop browsers have the function too, with nothing behind it."""
    return hasattr(js.navigator, "vibrate") and bool(js.matchMedia("(pointer: coarse)").matches)


def vibrate(pulses: tuple[int, ...]) -> None:
    if pulses and can_vibrate() and has_been_used():
        js.navigator.vibrate(js_value(pulses))
