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
        "A card can never pair with one under it or on top of it. "
        "Save the partners that it can reach."
    ),
    say("You left a card without a partner."),
)
COUNT_PARTNERS = Theme(
    "count-partners",
    say("Count the partners"),
    say("Three fives in the pyramid need three eights. Count before you use one."),
    say("You used up a partner that another card needed."),
)
INSIDE_FIRST = Theme(
    "inside-first",
    say("Pair within the pyramid"),
    say("Pair two pyramid cards when you can. That clears more, and saves the stock."),
    say("You used a stock card when two pyramid cards could have paired."),
)
OPEN_UP = Theme(
    "open-up",
    say("Uncover the most"),
    say("When two eights both fit, take the one that blocks more cards."),
    say("You could have uncovered more of the pyramid."),
)
TAKE_IT_NOW = Theme(
    "take-it-now",
    say("Look before you draw"),
    say("A draw covers the top card of the waste, so first see whether it has a partner."),
    say("You missed a way to clear more of the pyramid."),
)
SPARE_THE_STOCK = Theme(
    "spare-the-stock",
    say("Spare the stock"),
    say(
        "Pairing the stock with the waste clears nothing. "
        "Do it only if the pyramid needs neither card."
    ),
    say("You paired the stock with the waste, and those cards had better uses."),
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
    dailies=(DailySeries(RULE_SETS[0], 0, _GOALS, leading_digit=2, is_usual=True),),
    themes=THEMES,
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...best_line import Improver
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
    _IMPROVER: Improver = solver
