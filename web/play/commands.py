"""What a button or a key can ask for, and what a feature brings to the page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from .table_state import TableState

if TYPE_CHECKING:
    from web.page import Page


class Command(NamedTuple):
    name: str
    """As a button's `data-command` has it. Of two with one name, the first on offer is run."""
    run: Callable[["Page"], object]
    is_offered: Callable[[TableState], bool] = lambda _: True
    key: str = ""
    is_help: bool = False
    """Whether it counts as an undo or a hint. Where that would cost a star, the player is asked."""


class Feature(NamedTuple):
    """It is loaded at the start, so its functions import their parts only when they are called."""

    commands: tuple[Command, ...] = ()
    start: Callable[["Page"], object] = lambda _: None
    """Before the first game is put on the table."""
    warm_up: Callable[["Page"], object] = lambda _: None
    """Soon after the table has begun to take moves."""


def awaits_a_move(state: TableState) -> bool:
    """Of the game in hand."""
    return state.is_playing and state.takes_moves and not state.runner.in_hand.is_won


def can_undo(state: TableState) -> bool:
    return state.is_playing and state.session.can_undo


def can_redo(state: TableState) -> bool:
    return state.is_playing and state.session.can_redo


def _can_draw(state: TableState) -> bool:
    return state.takes_moves and not state.session.game.is_won(state.session.position)


TABLE_COMMANDS = (
    Command("draw", lambda page: page.actions.draw(), _can_draw, key="d"),
    Command("send-up", lambda page: page.actions.send_up(), key="s"),
    Command("undo", lambda page: page.runner.undo(), can_undo, key="u", is_help=True),
    Command("redo", lambda page: page.runner.redo(), can_redo, key="r"),
    Command("restart", lambda page: page.runner.go_back(0), can_undo, is_help=True),
    Command("read-table", lambda page: page.actions.read_table(), key="t"),
    Command("dismiss", lambda page: page.actions.dismiss()),
    Command("close-side", lambda page: page.state.close(), lambda state: not state.shows_the_game),
)


def on_offer(commands: tuple[Command, ...], name: str, state: TableState) -> Command | None:
    return next((one for one in commands if one.name == name and one.is_offered(state)), None)
