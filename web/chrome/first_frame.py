"""Stores the table as it is painted, for first-frame.js to show before Python is up."""

import json

from game.text.links import Link
from web.browser.dom import document, release, root, window
from web.browser.events import Timer, listen
from web.browser.language import tag_in_use
from web.page import Page
from web.play.clock import today
from web.play.first_game import waits_as_todays

KEY = "scene"
_QUIET_MILLISECONDS = 150


class FirstFrame:
    def __init__(self, page: Page) -> None:
        self._state, self._store, self._writer = page.state, page.saved.store, page.writer
        self.was_shown = bool(root.hasAttribute("data-restored"))
        pressed = document.querySelector("[data-pressed]")
        self._tapped_card = pressed and pressed.getAttribute("data-card")
        timer = Timer(self._keep)
        page.picture.drawn.connect(lambda _: timer.start(_QUIET_MILLISECONDS))
        listen(window, "pagehide", lambda _: self._keep())

    def play_early_tap(self) -> None:
        """Unless the stored picture was out of date, and another card lies there now."""
        if pressed := document.querySelector("[data-pressed]"):
            pressed.removeAttribute("data-pressed")
            if pressed.getAttribute("data-card") == self._tapped_card:
                pressed.click()

    def _keep(self) -> None:
        in_hand = self._state.runner.in_hand
        is_plain = (
            in_hand.counts and self._state.is_playing and not root.hasAttribute("data-paused")
        )
        day = in_hand.session.deal.date if waits_as_todays(in_hand) else None
        scene = {
            "release": release(),
            "language": tag_in_use(),
            "link": f"#{Link(in_hand.session.deal)}" if is_plain else None,
            "day": day and str(min(day, today())),
            "nodes": self._writer.written,
        }
        self._store.write_disposable(KEY, json.dumps(scene, separators=(",", ":")))
