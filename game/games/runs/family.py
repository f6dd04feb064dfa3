"""What the games' entries in the catalog have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...themes import Theme
from ...wording.language import say
from .notation import NOTATION
from .rules import RunGame
from .scoring import STREAKS

if TYPE_CHECKING:
    from ...advice import SimplePlayer
    from ...coach.judge import Judge
    from ...solving import Solver
    from .hint import RunHint


def _solver() -> "Solver":
    from . import solver

    return solver


def run_family(
    rule_sets: tuple[RunGame, ...],
    daily: DailySeries,
    themes: tuple[Theme, ...],
    load_hint: Callable[[], "RunHint"],
    load_simple_player: Callable[[], "SimplePlayer"],
    load_judge: Callable[[], "Judge"],
) -> Family:
    return Family(
        rule_sets=rule_sets,
        notation=NOTATION,
        schemes=(Scheme(STREAKS, say("Streak points")),),
        shows_score=False,
        dailies=(daily,),
        themes=themes,
        load_solver=_solver,
        load_hint=load_hint,
        load_simple_player=load_simple_player,
        load_judge=load_judge,
    )
