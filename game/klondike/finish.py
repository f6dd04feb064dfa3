"""Playing out a game in which nothing is left to decide."""

from typing import TYPE_CHECKING

from ..moves import DRAW, Move, Moves
from .position import COLUMNS, FOUNDATION, KlondikePosition

if TYPE_CHECKING:
    from .rules import Klondike


def played_out(game: "Klondike", position: KlondikePosition, *, builds: bool = False) -> Moves:
    """With no card face down: send up what can go, else draw. No moves, unless that wins.

    With `builds`, a waste card goes on a column rather than under the next draw. That can save a
    pass, and blocks nothing, since a column's cards go up from its lowest rank anyway.
    """
    if position.face_down:
        return ()
    line: list[Move] = []
    idle_turnovers = 0
    while not game.is_won(position):
        if move := plain_move(position, builds=builds):
            idle_turnovers = 0
        else:
            move = DRAW
            idle_turnovers += not position.stock
            if idle_turnovers > 1 or not position.can_draw:
                return ()
        line.append(move)
        position = game.play(position, move)
    return tuple(line)


def plain_move(position: KlondikePosition, *, builds: bool) -> Move | None:
    return _send_up(position) or (_build(position) if builds else None)


def _send_up(position: KlondikePosition) -> Move | None:
    tops = [*position.waste[-1:], *(up[-1] for _, up in position.columns if up)]
    ready = [card for card in tops if position.can_go_up(card)]
    return Move(min(ready), FOUNDATION) if ready else None


def _build(position: KlondikePosition) -> Move | None:
    places = zip(COLUMNS, position.columns, strict=True)
    moves = (
        Move(card, to) for to, pile in places for card in position.waste[-1:] if pile.accepts(card)
    )
    return next(moves, None)
