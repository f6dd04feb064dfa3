"""The Pyramid hint. While cards are unseen it chooses by an estimate; then it follows the solver.

estimate     the chance to win
choice       the plans, and the choice among them
reasons      why, and how two plans differ
"""

from functools import partial
from itertools import takewhile
from typing import cast

from ....advice import Advice, ChosenLine, keep_to_line
from ....jobs import Job
from ....moves import DRAW, Moves
from ....phrase import say
from ....view import View
from ..losses import cause_of_loss
from ..rules import Pyramid, PyramidPosition
from ..solver import attempt_in_play, dead_end
from ..solver.depth_first import written_out
from . import choice, reasons

RETRACING = 1_000
"""Positions for the plans that the player has left since a card last showed."""


def advise(view: View[PyramidPosition]) -> Job[Advice]:
    game, position = cast("Pyramid", view.game), view.position
    if game.is_won(position):
        return Advice((), say("You have won"), say("The pyramid is cleared."))
    if (yield from dead_end(view)):
        return Advice((), say("This game cannot be won"), cause_of_loss(position))
    line = yield from keep_to_line(view, partial(_chosen_line, view), RETRACING)
    step = reasons.first_step(position, line).title
    if view.unseen:
        return Advice(line, step, (yield from reasons.explain_guess(view, line)))
    why = yield from reasons.explain_solved_line(game, position, line)
    return Advice(_up_to_a_draw(line), step, why)


def _chosen_line(view: View[PyramidPosition], position: PyramidPosition) -> Job[ChosenLine]:
    known = choice.knowledge_in(view, position)
    return choice.best_plan(known) if view.unseen else _solved_line(known.game, known.position)


def _solved_line(game: Pyramid, position: PyramidPosition) -> Job[ChosenLine]:
    """A win. Where the solver cannot tell, the simple player's move, after which it tries again."""
    win, _, work = yield from attempt_in_play(position, ())
    line = written_out(game, position, win) if win else tuple(game.legal_moves(position)[:1])
    return ChosenLine(line, work)


def _up_to_a_draw(line: Moves) -> Moves:
    """The draws that it begins with, and the cards that then leave one after another."""
    draws = tuple(takewhile(lambda move: move == DRAW, line))
    return draws + tuple(takewhile(lambda move: move != DRAW, line[len(draws) :]))
