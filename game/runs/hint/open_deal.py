"""With every card on show, the hint follows the solver's quickest win."""

from itertools import takewhile
from typing import cast

from ...advice import Advice
from ...cards import Card
from ...facts import Fact
from ...jobs import Job
from ...moves import DRAW, Move, Moves
from .. import facts
from ..position import RunPosition
from ..rules import RunGame
from ..solver import longest_run, winning_line
from .reasons import Reasons, first_run, next_step


def choose_line(game: RunGame, position: RunPosition) -> Job[Moves]:
    """A win if there is one; else the longest run, for the score."""
    return (yield from winning_line(game, position)) or longest_run(game, position) or (DRAW,)


def advise(
    game: RunGame, position: RunPosition, line: Moves, reasons: Reasons
) -> Job[Advice[Fact]]:
    wins = game.is_won(game.replay(position, line))
    plan = first_run(line) or tuple(takewhile(lambda move: move == DRAW, line))
    reason: facts.RunReason
    if plan[0] != DRAW:
        effect = reasons.effect(game, position, plan)
        reason = facts.WorthPlaying(effect) if wins else facts.PlayForScore(effect)
    elif wins:
        reason = yield from _why_draw(game, position, cast("Card", line[len(plan)].card))
    else:
        reason = facts.NoWinAndNoPlay()
    return Advice(plan, next_step(game, position, plan, mid_run=False), (reason,))


def _why_draw(game: RunGame, position: RunPosition, awaited: Card) -> Job[facts.RunReason]:
    cards = game.playable(position)
    for card in cards:
        yield None
        if (yield from winning_line(game, game.play(position, Move(card)))) is None:
            return facts.WouldLose(card)
    return facts.QuickestWinWaits(awaited) if cards else facts.NothingGoesOn(position.waste[-1])
