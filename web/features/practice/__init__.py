"""Practice: puzzles from the player's own mistakes, and for each strategy tip."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import PracticePanel


def _panel(page: "Page") -> "PracticePanel":
    from .panel import PracticePanel

    return page.part(PracticePanel)


FEATURE = Feature((Command("practice", lambda page: _panel(page).open()),))
