"""How a companion game differs, on the table, from one that the page has dealt."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.deal import Deal
from game.moves import Move
from game.phrase import Words, say
from game.session import Session
from web.saves.settings import Settings

from .notices import GO_BACK, RESTART, Action


class GameKind(NamedTuple):
    make_moves: Callable[[Session, Iterable[Move], Settings], None]
    """As one step, which one Undo takes back."""
    counts: bool
    """Whether it can have a result. If not, no card of it is a secret from its player."""
    has_score: bool
    """And a clock."""
    shows_tips: bool
    opens_with: Words
    """On the button that puts it on the table."""
    after_a_loss: Action
    """The way back into the game."""
    solver_sees: Words
    about_a_winning_line: Words
    cost_of_a_winning_line: Words = ""
    after_a_win: Words = ""
    """In place of the usual remark."""


def _play_here(session: Session, moves: Iterable[Move], settings: Settings) -> None:
    game, start, before = session.game, session.cursor, session.position
    for move in moves:
        session.play(move, automatic=session.cursor > start)
    while settings.is_on("send-safe") and (safe := game.safe_move(session.position)):
        if game.play(session.position, safe) == before:
            break  # the player has just taken that card down
        session.play(safe, automatic=True)


def _follow(session: Session, moves: Iterable[Move], _: Settings) -> None:
    from game.companion import play_on  # Late: most games are played here.

    play_on(session, moves)


_DEALT_HERE = GameKind(
    _play_here,
    counts=True,
    has_score=True,
    shows_tips=True,
    opens_with=say("Play"),
    after_a_loss=GO_BACK,
    solver_sees=say("This looks at the hidden cards too."),
    about_a_winning_line=say("It was found by looking at the hidden cards."),
    cost_of_a_winning_line=say("So this deal can no longer count as your win."),
)
_COMPANION = GameKind(
    _follow,
    counts=False,
    has_score=False,
    shows_tips=False,
    opens_with=say("Open in Companion"),
    after_a_loss=RESTART,
    solver_sees=say("This goes by all the cards that you have entered."),
    about_a_winning_line=say("It needs only the cards that are known."),
    after_a_win=say("This was a companion game, so it does not count in Stats."),
)
_WITHOUT_LUCK = _DEALT_HERE._replace(
    solver_sees="",
    about_a_winning_line="",
    cost_of_a_winning_line=say("This deal can no longer count as your win."),
)


def kind_of(deal: Deal) -> GameKind:
    if deal.companion:
        return _COMPANION
    return _DEALT_HERE if deal.game.has_luck else _WITHOUT_LUCK
