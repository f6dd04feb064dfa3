"""The yardstick: play the longest run in sight, and turn the stock only when nothing plays."""

from typing import cast

from ..moves import DRAW, Move
from ..view import View
from .position import TriPeaksPosition
from .rules import TriPeaks
from .solver import longest_run


def choose(view: View[TriPeaksPosition]) -> Move | None:
    run = longest_run(cast("TriPeaks", view.game), view.position)
    if run:
        return run[0]
    return DRAW if view.game.legal_moves(view.position) else None
