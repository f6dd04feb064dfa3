"""Sound, light and touch for each move."""

from typing import TYPE_CHECKING

from web.play.commands import Feature

if TYPE_CHECKING:
    from web.page import Page


def _start(page: "Page") -> None:
    from .player import Feedback, PointsLost

    page.part(Feedback)
    page.part(PointsLost)


FEATURE = Feature(start=_start)
