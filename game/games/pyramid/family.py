"""Pyramid, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...phrase import say
from ...themes import CALCULATION, Theme
from .rules import PAIRS, RULE_SETS

LAST_PARTNER = Theme(
    "last-partner",
    say("Save the last partner"),
    say(
        "A card can never pair with one that lies under it or on it, "
        "so save the partners that it can reach."
    ),
    say("you left a card with no partner that it could reach"),
)
COUNT_PARTNERS = Theme(
    "count-partners",
    say("Count the partners"),
    say("If the pyramid holds three 5s, it needs three 8s. Count before you spend one."),
    say("you used up a partner that another card needed"),
)
INSIDE_FIRST = Theme(
    "inside-first",
    say("Pair within the pyramid"),
    say("Two cards of the pyramid are worth more than one, and leave the stock’s card for later."),
    say("you spent a stock card where two cards of the pyramid could have paired"),
)
OPEN_UP = Theme(
    "open-up",
    say("Open the pyramid up"),
    say("When two cards of one rank fit, take the one that uncovers more, or holds more down."),
    say("you could have uncovered more of the pyramid"),
)
TAKE_IT_NOW = Theme(
    "take-it-now",
    say("Look before you draw"),
    say(
        "A draw buries the waste’s top card for the rest of the pass, so first look for a partner."
    ),
    say("you passed over a way to clear more of the pyramid"),
)
SPARE_THE_STOCK = Theme(
    "spare-the-stock",
    say("Spare the stock"),
    say(
        "A pair of stock and waste clears nothing from the pyramid, "
        "so make it only if the pyramid can do without both."
    ),
    say("you paired the stock with the waste, and those cards had better uses"),
)

THEMES = (
    LAST_PARTNER,
    COUNT_PARTNERS,
    INSIDE_FIRST,
    OPEN_UP,
    TAKE_IT_NOW,
    SPARE_THE_STOCK,
    CALCULATION,
)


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
