"""Practice: the player's own mistakes as puzzles, and then new ones without end."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import PracticePanel


def _panel(page: "Page") -> "PracticePanel":
    from .panel import PracticePanel

    return page.part(PracticePanel)


FEATURE = Feature((Command("practice", lambda page: _panel(page).open()),))
