"""Golf, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...phrase import say
from ...themes import CALCULATION, Theme
from ..streaks.family import HARD_CARD, KEEP_RANKS, LONG_STREAK, UNBLOCK, play_first, streak_family
from .rules import COLUMNS, RULE_SETS

SAVE_LINKS = Theme(
    "save-links",
    say("Save what others need"),
    say(
        "Before you play a queen, see whether a king still needs her. The same goes for every card."
    ),
    say("You used up a card that others needed."),
)

THEMES = (play_first(COLUMNS), LONG_STREAK, HARD_CARD, SAVE_LINKS, KEEP_RANKS, UNBLOCK, CALCULATION)


GOLF = streak_family(RULE_SETS, THEMES, daily_leading_digit=1)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...best_line import Improver
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
    _IMPROVER: Improver = solver
