"""TriPeaks, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...phrase import say
from ...themes import CALCULATION, Theme
from ..streaks.family import HARD_CARD, KEEP_RANKS, LONG_STREAK, UNBLOCK, play_first, streak_family
from .rules import PEAKS, RULE_SETS

TURN_UP = Theme(
    "turn-up",
    say("Turn cards up"),
    say("Choose the card that turns up another. Every new card may keep your streak going."),
    say("You missed a way to turn up more cards."),
)
SAME_RANK = Theme(
    "same-rank",
    say("Two of a kind"),
    say("When two sevens both fit, play the one that will turn up more cards."),
    say("You played the wrong one of two cards of the same rank."),
)

THEMES = (
    play_first(PEAKS),
    TURN_UP,
    SAME_RANK,
    LONG_STREAK,
    UNBLOCK,
    KEEP_RANKS,
    HARD_CARD,
    CALCULATION,
)


TRIPEAKS = streak_family(RULE_SETS, THEMES)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...best_line import Improver
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
    _IMPROVER: Improver = solver
