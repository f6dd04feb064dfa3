"""Help. Each game's own pages lie in its folder under web/games."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import HelpPanel


def _panel(page: "Page") -> "HelpPanel":
    from .panel import HelpPanel

    return page.part(HelpPanel)


# It is made unasked, since Help can be opened before Python is up.
FEATURE = Feature((Command("help", lambda page: _panel(page).open(), key="?"),), warm_up=_panel)
