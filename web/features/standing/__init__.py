"""What the table says by itself of how the game stands: what is at stake, or that it is lost."""

from typing import TYPE_CHECKING

from web.play.commands import Feature

if TYPE_CHECKING:
    from web.page import Page


def _start(page: "Page") -> None:
    from .notice import DeadEndCheck, StandingNotice

    page.part(DeadEndCheck)
    page.part(StandingNotice)


FEATURE = Feature(start=_start)
