"""The yardstick: play the longest run in sight, and turn the stock only when nothing plays."""

from ..moves import DRAW, Move
from ..rules import Game
from ..view import View
from .position import Position


def choose(view: View[Position]) -> Move | None:
    run = longest_run(view.game, view.position)
    if run:
        return run[0]
    return DRAW if view.game.legal_moves(view.position) else None


def longest_run(game: Game[Position], position: Position) -> tuple[Move, ...]:
    """Of equally long runs, the one that begins at the lowest place."""
    known: dict[object, tuple[Move, ...]] = {}

    def longest_from(here: Position) -> tuple[Move, ...]:
        key = here.peaks, here.waste[-1].rank
        if key not in known:
            plays = (move for move in game.legal_moves(here) if move != DRAW)
            runs = ((move, *longest_from(game.play(here, move))) for move in plays)
            known[key] = max(runs, key=len, default=())
        return known[key]

    return longest_from(position)
