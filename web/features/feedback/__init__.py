"""Sound, light and touch for each move."""

from typing import TYPE_CHECKING

from web.play.commands import Feature

if TYPE_CHECKING:
    from web.page import Page

    from .player import Feedback


def _feedback(page: "Page") -> "Feedback":
    from .player import Feedback

    return page.part(Feedback)


FEATURE = Feature(start=_feedback)
