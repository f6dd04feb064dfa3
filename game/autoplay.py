"""A whole game by the hint or by the simple player, without undo."""

from collections.abc import Callable, Mapping
from typing import Any

from .advice import hint, simple_move
from .jobs import Job
from .moves import Move
from .session import Session
from .view import View

PLAYERS: Mapping[str, Callable[[View[Any]], Move | None]] = {
    "hint": lambda view: hint(view).move,
    "simple": simple_move,
}

_ABSURD_LENGTH = 5_000


def autoplay(session: Session, player: str) -> Job[bool]:
    """Plays on in the session until the player has no move to offer. The answer: did it win?

    The player is asked anew for every move, as by somebody who keeps pressing Hint.
    """
    choose = PLAYERS[player]
    for _ in range(_ABSURD_LENGTH):
        if session.game.is_won(session.position):
            return True
        move = choose(session.view())
        if move is None:
            return False
        session.play(move)
        yield None
    raise AssertionError(f"The {player} player is going round in circles in {session.game.name}.")
