"""Sees every press on the page first, so that one gesture has one effect.

A tap often puts something else under the finger: the card beneath, another button, the stock behind
a menu. The second half of a double tap must not land on that. What is meant to be pressed again and
again is the stock, and a button or a group of keys with `data-repeats`, as long as it is the same.
"""

from dataclasses import dataclass
from math import inf

from web.browser.dom import Element, by_id, window
from web.browser.events import Event, Timer, listen, now

from .intents import Tap

_CLICK_FOLLOWS_WITHIN_MILLISECONDS = 1000


def is_real(event: Event) -> bool:
    """VoiceOver sends pointers of less than a pixel, at wrong places, before its click."""
    return bool(event.width >= 1 or event.height >= 1)


@dataclass
class _LatestPress:
    x: float
    y: float
    began: float
    is_on_board: bool
    is_soon_after: bool
    released: float = inf


class PressGuard:
    def __init__(self) -> None:
        self.is_second_tap = False
        """Of the press that is under way."""
        self.click_had_press = False
        """Of the click that is under way. A screen reader's has none."""
        self._press: _LatestPress | None = None
        self._tap: Tap | None = None
        self._repeatable: Element = None
        self._effect_shown = Timer(self._note_shown)
        listen(window, "pointerdown", self._down, first=True)
        listen(window, "mousedown", self._mouse_down, first=True)
        listen(window, "pointerup", self._up, first=True)
        listen(window, "pointercancel", self._up, first=True)
        listen(window, "click", self._click, first=True)

    def note(self, tap: Tap | None, repeatable: Element = None) -> None:
        """A tap that has had its effect; None for one that may be repeated at once."""
        self._tap, self._repeatable = tap, repeatable
        self._effect_shown.start()

    def _note_shown(self) -> None:
        if self._tap:
            self._tap = self._tap._replace(shown=now())

    def _down(self, event: Event) -> None:
        self._press, self.is_second_tap = None, False
        if is_real(event):
            x, y, time = event.clientX, event.clientY, event.timeStamp
            is_soon_after = bool(self._tap and self._tap.is_doubled_by(x, y, time))
            if self._repeatable and self._repeatable.contains(event.target):
                is_soon_after = False
            is_on_board = by_id("board").contains(event.target)
            self._press = _LatestPress(x, y, time, is_on_board, is_soon_after)
            self.is_second_tap = is_soon_after and event.pointerType != "mouse"

    def _mouse_down(self, event: Event) -> None:
        """For a mouse, the system says what a double click is."""
        if self._press and self._press.is_soon_after and event.detail > 1:
            self.is_second_tap = True

    def _up(self, event: Event) -> None:
        if self._press:
            self._press.released = event.timeStamp

    def _click(self, event: Event) -> None:
        press, self._press = self._press, None
        # A finger that has dragged sends no click, and so leaves its press behind.
        is_stale = press and event.timeStamp - press.released > _CLICK_FOLLOWS_WITHIN_MILLISECONDS
        self.click_had_press = bool(press and event.detail and not is_stale)
        if not (press and self.click_had_press):
            return
        # The table acts on release, so a button may have come up under the finger since.
        has_strayed = press.is_on_board and event.target.closest("button")
        if self.is_second_tap or has_strayed:
            event.preventDefault()
            event.stopImmediatePropagation()
        elif not press.is_on_board:
            repeatable = event.target.closest("[data-repeats]")
            self.note(Tap(press.x, press.y, press.began), repeatable)
