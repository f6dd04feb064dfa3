"""A deal's level: how often it is won by a player who looks one move ahead, and not very well."""

from math import log
from random import Random

from ...deal import Dealt
from ...jobs import Job
from .rules import FreeCell, FreeCellPosition
from .solver.costs import FOR_A_WIN, CostedTable
from .solver.state import ALL

GAMES = 30
FEWEST_WINS = {4: (13, 4), 3: (6, 1), 2: (3, 1)}
"""For an Easy deal and for a Medium one, by the number of cells."""

_CARELESSNESS = 50
"""The scale of the noise in what it makes of a position, in the units of the solver's costs."""
_PATIENCE = 90


def level(game: FreeCell, start: FreeCellPosition) -> Job[Dealt]:
    wins, (easy, medium) = (yield from count_wins(start)), FEWEST_WINS[game.shape.cells]
    if wins >= easy:
        return Dealt.EASY
    return Dealt.MEDIUM if wins >= medium else Dealt.HARD


def count_wins(start: FreeCellPosition) -> Job[int]:
    table, chance, wins = CostedTable(start, FOR_A_WIN), Random(0), 0
    for _ in range(GAMES):
        wins += _wins_a_game(table, chance)
        yield None
    return wins


def _wins_a_game(table: CostedTable, chance: Random) -> bool:
    state, cost, seen = table.start, table.cost(table.start), {table.start.key}
    for _ in range(_PATIENCE):
        options = table.steps(state, cost, seen)
        if not options:
            break
        # Gumbel noise, so that a step's odds fall by a fixed factor with each unit of its cost.
        cost, key, step = min(
            options, key=lambda option: option[0] + _CARELESSNESS * log(chance.expovariate(1))
        )
        state = table.after(state, step)
        seen.add(key)
    return state.home == ALL
