"""“Stuck?”: what the solver says with every card known. Whether the game can be won, and how."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature, awaits_a_move, can_redo

if TYPE_CHECKING:
    from web.page import Page

    from .check import WinnableCheck, WinningLinePanel
    from .light import WinnableLight


def _check(page: "Page") -> "WinnableCheck":
    from .check import WinnableCheck

    return page.part(WinnableCheck)


def _line(page: "Page") -> "WinningLinePanel":
    from .check import WinningLinePanel

    return page.part(WinningLinePanel)


def _light(page: "Page") -> "WinnableLight":
    from .light import WinnableLight

    return page.part(WinnableLight)


FEATURE = Feature(
    (
        Command("stuck", lambda page: _check(page).ask(), awaits_a_move, is_help=True),
        Command("last-winnable", lambda page: _check(page).go_back(), awaits_a_move, is_help=True),
        Command("what-to-avoid", lambda page: _check(page).what_to_avoid(), can_redo),
        Command("watch", lambda page: _line(page).offer(page.runner.session), awaits_a_move),
    ),
    start=_light,
)
