"""TriPeaks, as the catalog lists it."""

from typing import TYPE_CHECKING

from ..streaks.family import streak_family
from .rules import RULE_SETS
from .themes import THEMES

TRIPEAKS = streak_family(RULE_SETS, THEMES)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
