"""Sharing a deal, a win or a whole day, and comparing a win with a friend's."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .sheet import Share


def _share(page: "Page") -> "Share":
    from .sheet import Share

    return page.part(Share)


def _compare(page: "Page") -> None:
    from .parting import PartingPanel

    page.part(PartingPanel).open()


FEATURE = Feature(
    (
        Command("share", lambda page: _share(page).deal_on_table()),
        Command("share-day", lambda page: _share(page).day()),
        Command("compare", _compare),
    )
)
