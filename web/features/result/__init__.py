"""The celebration of a win, and the card with its result."""

from typing import TYPE_CHECKING

from web.play.commands import Feature

if TYPE_CHECKING:
    from web.page import Page


def _start(page: "Page") -> None:
    from .card import ExportReminder, ResultCard

    page.part(ResultCard)
    page.part(ExportReminder)


FEATURE = Feature(start=_start)
