"""Stores the table as it is painted, for first-frame.js to show before Python is up."""

import json
from typing import TYPE_CHECKING

import js

from game.text.links import Link

from .clock import today
from .dom import Timer, document, listen
from .surface import Node, Surface

if TYPE_CHECKING:
    from .app import App

KEY = "scene"
_QUIET_MILLISECONDS = 150


def adopt_painted(surface: Surface) -> None:
    painted = json.loads(js.JSON.stringify(js.firstFrame.painted))
    surface.adopt({name: Node(*node) for name, node in painted.items()})


class FirstFrame:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._release = document.querySelector("meta[name=release]").content
        timer = Timer(self.store)
        app.table.drawn.connect(lambda _: timer.start(_QUIET_MILLISECONDS))
        listen(js.window, "pagehide", lambda _: self.store())

    def store(self) -> None:
        app, play = self._app, self._app.referee.play
        link = f"#{Link(play.session.deal)}"
        is_plain = play.counts and not app.table.is_exhibiting and not app.is_paused
        goes_stale = play.session.deal.date and not play.begun
        scene = {
            "release": self._release,
            "link": link if is_plain else None,
            "day": str(today()) if goes_stale else None,
            "nodes": app.surface.nodes,
        }
        app.shelf.store.write_disposable(KEY, json.dumps(scene, separators=(",", ":")))
