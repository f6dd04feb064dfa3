"""Klondike, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...phrase import say
from ...themes import CALCULATION, Theme
from .rules import RULE_SETS, STANDARD, TIMED, VEGAS

TURN_UP = Theme(
    "turn-up",
    say("Turn cards up"),
    say("Look for a way to turn up a face-down card, even one that takes several moves."),
    say("you passed over a way to turn up a card"),
)
DEEP_COLUMN = Theme(
    "deep-column",
    say("Dig the deep column"),
    say("When you have a choice, turn up a card in the column with the most face-down cards."),
    say("you could have dug into a deeper column"),
)
KEEP_PLACES = Theme(
    "keep-places",
    say("Keep places open"),
    say(
        "Before you build a card, ask whether the other one of its rank and colour needs the spot."
    ),
    say("you covered a card that was better left open"),
)
FOUNDATION_WAITS = Theme(
    "foundation",
    say("Don’t rush cards up"),
    say("Aces and twos can always go up, but keep a higher card while it may need to hold one."),
    say("you sent up a card that was still needed to hold another"),
)
KINGS = Theme(
    "kings",
    say("Choose your king"),
    say("Keep an empty column until you know which king will free the most cards."),
    say("you could have made more of an empty column"),
)
STOCK_ORDER = Theme(
    "stock-order",
    say("Mind the order of the stock"),
    say("In Draw 3, each card that you take from the waste changes which ones show next time."),
    say("you left the stock in a worse order than you could have"),
)
USE_WASTE = Theme(
    "use-waste",
    say("Use the stock while you can"),
    say("In Draw 3 or with few passes, play a useful waste card now, as it may not show again."),
    say("you could have got more out of a pass through the stock"),
)
PATIENCE = Theme(
    "patience",
    say("Look before you build"),
    say("With unlimited passes, see the whole stock first, and play from it only for a reason."),
    say("you played a card that could have waited"),
)

THEMES = (
    *(TURN_UP, DEEP_COLUMN, KEEP_PLACES, FOUNDATION_WAITS, KINGS, STOCK_ORDER, USE_WASTE),
    *(PATIENCE, CALCULATION),
)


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
