"""The daily deals, with their stars, calendar and medals."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import DailyPanel


def _panel(page: "Page") -> "DailyPanel":
    from .panel import DailyPanel

    return page.part(DailyPanel)


FEATURE = Feature(
    (
        Command("daily", lambda page: _panel(page).open()),
        Command("next-daily", lambda page: _panel(page).play_next()),
    )
)
