"""The coach's review of a game, and the rating of finished games behind the scenes."""

from typing import TYPE_CHECKING

from game.rules import Outcome
from web.play.commands import Command, Feature
from web.play.table_state import TableState

if TYPE_CHECKING:
    from web.page import Page

    from .panel import ReviewPanel


def _panel(page: "Page") -> "ReviewPanel":
    from .panel import ReviewPanel

    return page.part(ReviewPanel)


def _has_a_game_to_review(state: TableState) -> bool:
    is_ready = state.is_playing and state.takes_moves
    return is_ready and (state.session.can_undo or state.runner.outcome is Outcome.LOST)


def _start(page: "Page") -> None:
    page.replay_arrived.connect(lambda replay: _panel(page).open_replay(*replay))


def _warm_up(page: "Page") -> None:
    from .background import BackgroundReview

    page.part(BackgroundReview).look_soon()


FEATURE = Feature(
    (Command("review", lambda page: _panel(page).open(), _has_a_game_to_review, is_help=True),),
    _start,
    _warm_up,
)
