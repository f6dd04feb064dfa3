"""With every card on show, the hint follows the solver's quickest win."""

from functools import lru_cache
from itertools import takewhile

from ...advice import Advice
from ...jobs import Job
from ...moves import DRAW, Move, Moves
from ..position import Position
from ..rules import TriPeaks
from ..solver import longest_run, winning_line
from . import reasons

_winning_line = lru_cache(maxsize=256)(winning_line)


def choose_line(game: TriPeaks, position: Position) -> Moves:
    """A win if there is one; else the longest run, for the score."""
    return _winning_line(game, position) or longest_run(game, position) or (DRAW,)


def advise(game: TriPeaks, position: Position, line: Moves) -> Job[Advice]:
    wins = game.is_won(game.replay(position, line))
    if run := reasons.first_run(line):
        plan, effect = run, reasons.effect(game, position, run)
        reason = f"It {effect}." if wins else f"No win is left, but it {effect}."
    else:
        plan = tuple(takewhile(lambda move: move == DRAW, line))
        reason = (yield from _why_draw(game, position, line[len(plan)])) if wins else _NO_WIN
    return Advice(plan, reasons.title(game, position, plan, mid_run=False), reason)


_NO_WIN = "No win is left, and no card plays until the stock is turned."


def _why_draw(game: TriPeaks, position: Position, first: Move) -> Job[str]:
    plays = [move for move in game.legal_moves(position) if move != DRAW]
    for move in plays:
        yield None
        if _winning_line(game, game.play(position, move)) is None:
            return f"Playing the {reasons.label(move)} now would leave no way to win."
    if not plays:
        return reasons.nothing_plays(position)
    return f"The quickest win waits for the stock, and plays the {reasons.label(first)} next."
