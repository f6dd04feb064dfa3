"""The yardstick: play the leftmost card that plays, and turn the stock only when none does."""

from ...moves import Move
from ...view import View
from ..runs.rules import RunPosition


def choose(view: View[RunPosition]) -> Move | None:
    return next(iter(view.game.legal_moves(view.position)), None)
