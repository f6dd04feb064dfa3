"""TriPeaks, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...family import DailySeries
from ...goals import StockLeft, Streak
from ..runs.family import run_family
from .position import PLACES, STOCK_SIZE
from .rules import RULE_SETS
from .themes import THEMES

if TYPE_CHECKING:
    from ...advice import SimplePlayer
    from ...coach.judge import Judge
    from ..runs.hint import RunHint

_GOALS = (
    *map(Streak, range(2, 13)),
    *(StockLeft(cards, len(PLACES) + STOCK_SIZE) for cards in range(2, 8)),
)
_DAILY = DailySeries(RULE_SETS[0], 0, _GOALS)


def _hint() -> "RunHint":
    from .hint import HINT

    return HINT


def _simple_player() -> "SimplePlayer":
    from . import simple

    return simple


def _judge() -> "Judge":
    from ..runs.judge import RunJudge

    return RunJudge(_hint())


TRIPEAKS = run_family(RULE_SETS, _DAILY, THEMES, _hint, _simple_player, _judge)
