"""Pyramid, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...phrase import say
from .rules import PAIRS, RULE_SETS
from .themes import THEMES

_GOALS = tuple(map(FewMoves, range(110, 29, -5)))


PYRAMID = Family(
    rule_sets=RULE_SETS,
    schemes=(Scheme(PAIRS, say("Pairs and rows")),),
    shows_score=True,
    dailies=(DailySeries(RULE_SETS[0], 0, _GOALS, leading_digit=2),),
    themes=THEMES,
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
