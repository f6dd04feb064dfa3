"""TriPeaks, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...family import DailySeries
from ...goals import StockLeft, Streak
from ..runs.family import run_family
from .rules import PLACES, RULE_SETS, STOCK_SIZE
from .themes import THEMES

_GOALS = (
    *map(Streak, range(2, 13)),
    *(StockLeft(cards, len(PLACES) + STOCK_SIZE) for cards in range(2, 8)),
)
_DAILY = DailySeries(RULE_SETS[0], 0, _GOALS)


TRIPEAKS = run_family(RULE_SETS, _DAILY, THEMES)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
