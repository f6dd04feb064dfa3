"""Playing out a game in which nothing is left to decide."""

from ...moves import DRAW, Move, Moves
from .rules import FOUNDATION, Klondike, KlondikePosition


def played_out(game: Klondike, position: KlondikePosition) -> Moves:
    """With no card face down: send up what can go, else draw. No moves, unless that wins."""
    if position.face_down:
        return ()
    line: list[Move] = []
    idle_turnovers = 0
    while not game.is_won(position):
        if move := _send_up(position):
            idle_turnovers = 0
        else:
            move = DRAW
            idle_turnovers += not position.stock
            if idle_turnovers > 1 or not position.can_draw:
                return ()
        line.append(move)
        position = game.play(position, move)
    return tuple(line)


def _send_up(position: KlondikePosition) -> Move | None:
    tops = [*position.waste[-1:], *(up[-1] for _, up in position.columns if up)]
    ready = [card for card in tops if position.can_go_up(card)]
    return Move(min(ready), FOUNDATION) if ready else None
