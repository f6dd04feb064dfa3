"""From the search's steps to the moves of the game."""

from ....moves import DRAW, Moves
from ..rules import Pyramid, PyramidPosition, is_king
from .depth_first import Steps


def written_out(game: Pyramid, position: PyramidPosition, steps: Steps) -> Moves:
    """Each step is made as soon as it can be, which is no later than the search made it."""
    line, to_do = [], steps.in_order[::-1]
    while not game.is_won(position):
        legal = game.legal_moves(position)
        if to_do and to_do[-1] in legal:
            move = to_do.pop()
        else:
            move = next((move for move in legal if is_king(move) or move in steps.in_passing), DRAW)
        line.append(move)
        position = game.play(position, move)
    return tuple(line)
