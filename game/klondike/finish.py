"""Playing out a game in which nothing is left to decide."""

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from ..moves import DRAW, Move, Moves
from ..rules import Tally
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
        if move := _send_up(position) or (_build(position) if builds else None):
            idle_turnovers = 0
        else:
            move = DRAW
            idle_turnovers += not position.stock
            if idle_turnovers > 1 or not position.can_draw:
                return ()
        line.append(move)
        position = game.play(position, move)
    return tuple(line)


def free_finish(game: "Klondike", position: KlondikePosition, tally: Tally) -> Moves:
    """A way to play it out in which no move takes points away. Every card must be known."""
    lines = (played_out(game, position, builds=builds) for builds in (True, False))
    return next((line for line in lines if line and _is_free(game, position, tally, line)), ())


def _is_free(game: "Klondike", position: KlondikePosition, tally: Tally, line: Moves) -> bool:
    positions = accumulate(line, game.play, initial=position)
    for move, (before, after) in zip(line, pairwise(positions), strict=True):
        points, tally = tally.points, game.tally(tally, before, move, after)
        if tally.points < points:
            return False
    return True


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
