"""The yardstick: play the longest run in sight, and turn the stock only when nothing plays."""

from typing import cast

from ...moves import DRAW, Move
from ...view import View
from ..runs.rules import RunPosition
from ..runs.solver import longest_run
from .rules import TriPeaks


def choose(view: View[RunPosition]) -> Move | None:
    run = longest_run(cast("TriPeaks", view.game), view.position)
    if run:
        return run[0]
    return DRAW if view.game.legal_moves(view.position) else None
