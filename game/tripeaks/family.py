"""TriPeaks, as the catalog lists it."""

from typing import TYPE_CHECKING

from ..family import DailySeries, Family, Scheme
from ..goals import StockLeft, Streak
from ..runs.notation import NOTATION
from ..runs.scoring import STREAKS
from ..wording.language import say
from .position import PLACES, STOCK_SIZE
from .rules import RULE_SETS
from .themes import THEMES

if TYPE_CHECKING:
    from ..advice import Hinter, SimplePlayer
    from ..coach.judge import Judge
    from ..solving import Solver

_GOALS = (
    *map(Streak, range(2, 13)),
    *(StockLeft(cards, len(PLACES) + STOCK_SIZE) for cards in range(2, 8)),
)


def _solver() -> "Solver":
    from ..runs import solver

    return solver


def _hint() -> "Hinter":
    from . import hint

    return hint


def _simple_player() -> "SimplePlayer":
    from . import simple

    return simple


def _judge() -> "Judge":
    from . import judge

    return judge


TRIPEAKS = Family(
    rule_sets=RULE_SETS,
    notation=NOTATION,
    schemes=(Scheme(STREAKS, say("Streak points")),),
    shows_score=False,
    dailies=(DailySeries(RULE_SETS[0], 0, __package__, _GOALS),),
    themes=THEMES,
    load_solver=_solver,
    load_hint=_hint,
    load_simple_player=_simple_player,
    load_judge=_judge,
)
