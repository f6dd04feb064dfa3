"""The celebration of a win, and the card with its result."""

from typing import TYPE_CHECKING

from web.play.commands import Feature

if TYPE_CHECKING:
    from web.page import Page


def _start(page: "Page") -> None:
    from .card import ExportReminder, ResultCard

    page.part(ResultCard)
    page.part(ExportReminder)


def _warm_up(page: "Page") -> None:
    from .best_rating import BestRatingNews

    page.part(BestRatingNews)


FEATURE = Feature(start=_start, warm_up=_warm_up)
