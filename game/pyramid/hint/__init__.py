"""The Pyramid hint. While cards are unseen it chooses by an estimate; then it follows the solver.

estimate     the chance to win, at a glance
foresight    the same, averaged over the cards that could show next
choice       the plans, and the choice among them
reasons      the facts that say why, with `differences` between two plans
"""

from functools import partial
from itertools import takewhile
from typing import cast

from ...advice import Advice, line_kept_to
from ...jobs import Job, remembered
from ...moves import DRAW, Moves
from ...solving import solve
from ...view import View
from .. import facts, wording  # noqa: F401 - `wording` registers the sentences for the facts
from ..losses import cause_of_loss
from ..position import PyramidPosition
from ..rules import Pyramid
from ..solver import LOSS_BUDGET, dead_end
from . import choice, reasons


def advise(view: View[PyramidPosition]) -> Job[Advice[facts.PyramidFact]]:
    game, position = cast("Pyramid", view.game), view.position
    if game.is_won(position):
        return Advice((), facts.AllDone(), (facts.PyramidCleared(),))
    if (yield from dead_end(view)):
        return Advice((), facts.CannotBeWon(), (cause_of_loss(position),))
    line = yield from line_kept_to(view, partial(_chosen_line, view))
    step = reasons.first_step(position, line)
    if view.unseen:
        return Advice(line, step, (yield from reasons.on_a_guess(view, line)))
    why = yield from reasons.with_all_known(game, position, line)
    return Advice(_up_to_a_draw(line), step, why)


def _chosen_line(view: View[PyramidPosition], position: PyramidPosition) -> Job[Moves]:
    known = choice.knowledge_in(view, position)
    return choice.best_plan(known) if view.unseen else _solved_line(known.game, known.position)


@remembered(256)
def _solved_line(game: Pyramid, position: PyramidPosition) -> Job[Moves]:
    """A win. Where the solver cannot tell, the simple player's move, after which it tries again."""
    solution = yield from solve(game, position, LOSS_BUDGET)
    return solution.moves or tuple(game.legal_moves(position)[:1])


def _up_to_a_draw(line: Moves) -> Moves:
    """The draws that it begins with, and the cards that then leave one after another."""
    draws = tuple(takewhile(lambda move: move == DRAW, line))
    return draws + tuple(takewhile(lambda move: move != DRAW, line[len(draws) :]))
