"""With every card on show, the hint follows the solver's quickest win."""

from itertools import takewhile
from typing import cast

from ...advice import Advice
from ...cards import Card
from ...jobs import Job
from ...moves import DRAW, Move, Moves
from ...runs.position import RunPosition
from ...runs.solver import longest_run, winning_line
from .. import facts
from ..rules import TriPeaks
from . import reasons


def choose_line(game: TriPeaks, position: RunPosition) -> Job[Moves]:
    """A win if there is one; else the longest run, for the score."""
    return (yield from winning_line(game, position)) or longest_run(game, position) or (DRAW,)


def advise(game: TriPeaks, position: RunPosition, line: Moves) -> Job[Advice[facts.TriPeaksFact]]:
    wins = game.is_won(game.replay(position, line))
    plan = reasons.first_run(line) or tuple(takewhile(lambda move: move == DRAW, line))
    reason: facts.TriPeaksReason
    if plan[0] != DRAW:
        effect = reasons.effect(game, position, plan)
        reason = facts.WorthPlaying(effect, is_open=True) if wins else facts.PlayForScore(effect)
    elif wins:
        reason = yield from _why_draw(game, position, cast("Card", line[len(plan)].card))
    else:
        reason = facts.NoWinAndNoPlay()
    return Advice(plan, reasons.next_step(game, position, plan, mid_run=False), (reason,))


def _why_draw(game: TriPeaks, position: RunPosition, awaited: Card) -> Job[facts.TriPeaksReason]:
    cards = reasons.playable(game, position)
    for card in cards:
        yield None
        if (yield from winning_line(game, game.play(position, Move(card)))) is None:
            return facts.WouldLose(card)
    return facts.QuickestWinWaits(awaited) if cards else facts.NothingGoesOn(position.waste[-1])
