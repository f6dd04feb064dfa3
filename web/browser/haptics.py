"""Vibration, on the devices that have it."""

from functools import cache

import js

from .dom import has_been_used, is_used_by_finger, js_value


@cache
def can_vibrate() -> bool:
    """Desktop browsers and Firefox for Android have the function too, with nothing behind it."""
    is_firefox = "Firefox/" in js.navigator.userAgent
    return hasattr(js.navigator, "vibrate") and is_used_by_finger() and not is_firefox


def vibrate(pulses: tuple[int, ...]) -> None:
    if pulses and can_vibrate() and has_been_used():
        js.navigator.vibrate(js_value(pulses))
