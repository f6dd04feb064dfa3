"""A whole game by the hint or by the simple player, without undo."""

from collections.abc import Callable, Mapping
from typing import Any

from .advice import hinting, simple_move
from .jobs import Job
from .moves import Move
from .session import Session
from .view import View


def _by_the_hint(view: View[Any]) -> Job[Move | None]:
    return (yield from hinting(view)).move


def _by_simple_rules(view: View[Any]) -> Job[Move | None]:
    yield None
    return simple_move(view)


PLAYERS: Mapping[str, Callable[[View[Any]], Job[Move | None]]] = {
    "hint": _by_the_hint,
    "simple": _by_simple_rules,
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
        move = yield from choose(session.view())
        if move is None:
            return False
        session.play(move)
        yield None
    raise AssertionError(f"The {player} player is going round in circles in {session.game.name}.")
