"""Stats: ratings, results and records."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import StatsPanel


def _panel(page: "Page") -> "StatsPanel":
    from .panel import StatsPanel

    return page.part(StatsPanel)


FEATURE = Feature((Command("stats", lambda page: _panel(page).open()),))
