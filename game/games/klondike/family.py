"""Klondike, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...phrase import say
from .rules import RULE_SETS, STANDARD, TIMED, VEGAS
from .themes import THEMES

_BY_NAME = {game.name: game for game in RULE_SETS}
_GOALS = tuple(map(FewMoves, (500, 400, 300, 275, *range(250, 95, -5))))
_VEGAS_REMARK = say(
    "Vegas is for Draw 1 with one pass and Draw 3 with three. Other games then use Standard."
)


KLONDIKE = Family(
    rule_sets=RULE_SETS,
    schemes=(
        Scheme(STANDARD, say("Standard")),
        Scheme(TIMED, say("Timed")),
        Scheme(VEGAS, say("Vegas"), is_money=True, remark=_VEGAS_REMARK),
    ),
    shows_score=True,
    dailies=(
        DailySeries(_BY_NAME["klondike-draw1"], 30, _GOALS),
        DailySeries(_BY_NAME["klondike-draw3"], 60, _GOALS),
    ),
    themes=THEMES,
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
