"""The More menu, Pause, and the stock's order in an open deal."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature

if TYPE_CHECKING:
    from web.page import Page

    from .panel import Menu


def _menu(page: "Page") -> "Menu":
    from .panel import Menu

    return page.part(Menu)


FEATURE = Feature(
    (
        Command("more", lambda page: _menu(page).open()),
        Command("pause", lambda page: _menu(page).pause(), key="p"),
        Command(
            "show-stock",
            lambda page: _menu(page).show_stock(),
            lambda state: state.session.game.is_open and state.session.game.shape.stock_size > 0,
        ),
    )
)
