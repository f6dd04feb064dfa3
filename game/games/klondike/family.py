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
    say("You missed a way to turn up a card."),
)
DEEP_COLUMN = Theme(
    "deep-column",
    say("Dig the deep column"),
    say("When you have a choice, turn up a card in the column with the most face-down cards."),
    say("You could have dug into a deeper column."),
)
KEEP_PLACES = Theme(
    "keep-places",
    say("Save a place"),
    say(
        "Before you put a red five on a six, see whether the other red five needs that place more."
    ),
    say("You covered a card that was better left uncovered."),
)
FOUNDATION_WAITS = Theme(
    "foundation",
    say("Don’t rush cards up"),
    say(
        "Aces and twos can always go up. "
        "Keep a higher card while you may need to put another on it."
    ),
    say("You sent up a card that you still needed."),
)
KINGS = Theme(
    "kings",
    say("Choose your king"),
    say("Keep a column empty until you know which king will help the most."),
    say("You could have made more of an empty column."),
)
STOCK_ORDER = Theme(
    "stock-order",
    say("Mind the order of the stock"),
    say("In Draw 3, each card that you play from the waste changes which ones you draw next time."),
    say("You could have left the stock in a better order."),
)
USE_WASTE = Theme(
    "use-waste",
    say("Use the stock while you can"),
    say(
        "In Draw 3 or with few passes, play a useful card when you draw it. "
        "You may not get it again."
    ),
    say("You could have got more out of a pass through the stock."),
)
PATIENCE = Theme(
    "patience",
    say("Look before you build"),
    say(
        "With unlimited passes, look through the whole stock first. "
        "Then take only the cards that help."
    ),
    say("You played a card that could have waited."),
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
        DailySeries(_BY_NAME["klondike-draw1"], 30, _GOALS, is_usual=True),
        DailySeries(_BY_NAME["klondike-draw3"], 60, _GOALS, is_usual=True),
    ),
    themes=THEMES,
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
