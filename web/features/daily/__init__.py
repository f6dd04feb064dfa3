"""The daily deals, with their stars, calendar and medals."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import DailyPanel


def _panel(page: "Page") -> "DailyPanel":
    from .panel import DailyPanel

    return page.part(DailyPanel)


def _warm_up(page: "Page") -> None:
    from .levels import DailyLevels

    page.part(DailyLevels)


FEATURE = Feature(
    (
        Command("daily", lambda page: _panel(page).open()),
        Command("next-daily", lambda page: _panel(page).play_next()),
        Command("play-again", lambda page: page.runner.deal(page.runner.session.deal)),
    ),
    warm_up=_warm_up,
)
