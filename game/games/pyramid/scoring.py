"""Pyramid points."""

from ...moves import DRAW, Move
from ...rules import Tally
from .position import PyramidPosition

PAIRS = "pairs"

REMOVAL_POINTS = 5
ROW_BONUS = 25
SPARE_PASS_BONUS = 50


def tally(so_far: Tally, before: PyramidPosition, move: Move, after: PyramidPosition) -> Tally:
    if move == DRAW:
        return so_far._replace(turnovers=so_far.turnovers + (not before.stock))
    gain = REMOVAL_POINTS + ROW_BONUS * (after.rows_cleared - before.rows_cleared)
    if not after.cards_left:
        gain += SPARE_PASS_BONUS * after.turnovers_left
    return so_far._replace(points=so_far.points + gain)
