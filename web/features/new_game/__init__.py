"""New game: a random deal, one by its number, one that is pasted in, or a game to continue."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature
from web.play.table_state import AwaitingDeal

if TYPE_CHECKING:
    from web.page import Page

    from .dealer import Dealer
    from .panel import NewGamePanel


def _panel(page: "Page") -> "NewGamePanel":
    from .panel import NewGamePanel

    return page.part(NewGamePanel)


def _dealer(page: "Page") -> "Dealer":
    from .dealer import Dealer

    return page.part(Dealer)


def _next_deal(page: "Page") -> None:
    _dealer(page).deal(page.runner.session.game, give_up=True)


FEATURE = Feature(
    (
        Command("new", lambda page: _panel(page).open(), key="n"),
        Command("next-deal", _next_deal, lambda state: not isinstance(state.mode, AwaitingDeal)),
    ),
    warm_up=lambda page: _dealer(page).stock_up(),
)
