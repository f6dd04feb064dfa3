"""Spider, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...phrase import say
from ...themes import CALCULATION, Theme
from .rules import RULE_SETS, STANDARD

TURN_UP = Theme(
    "turn-up",
    say("Turn cards up"),
    say("Before you draw, look for a way to turn up a card, even one that takes several moves."),
    say("You drew when you could have turned up a card."),
)
EMPTY_COLUMN = Theme(
    "empty-column",
    say("Get an empty column"),
    say("An empty column lets you sort your runs. Use it to park cards, and then empty it again."),
    say("You could have made more of an empty column."),
)
SAME_SUIT = Theme(
    "same-suit",
    say("Build in one suit"),
    say("When you can, put a card on its own suit. Only a run of one suit moves together."),
    say("You could have kept more cards with their own suit."),
)
HIGH_FIRST = Theme(
    "high-first",
    say("Move the higher card first"),
    say("Move a nine before you put an eight of another suit on it. After that it is blocked."),
    say("You blocked a card that should have moved first."),
)
SHORT_COLUMN = Theme(
    "short-column",
    say("Dig the short column"),
    say("The column with the fewest face-down cards is your quickest way to an empty one."),
    say("You could have dug into a shorter column."),
)
TIDY_FIRST = Theme(
    "tidy-first",
    say("Tidy up before you draw"),
    say("A draw covers every column, so first put in order all that you can."),
    say("You drew before you had tidied up."),
)
KEEP_PLACES = Theme(
    "keep-places",
    say("Save a place"),
    say("Keep many different ranks uncovered, so that the next card has somewhere to go."),
    say("You could have kept a place for another card."),
)
FINISH_SUIT = Theme(
    "finish-suit",
    say("Finish a suit"),
    say("When all 13 cards of a suit show, look for a way to bring them together."),
    say("You missed a way to finish a suit."),
)

THEMES = (
    *(TURN_UP, EMPTY_COLUMN, SAME_SUIT, HIGH_FIRST, SHORT_COLUMN, TIDY_FIRST, KEEP_PLACES),
    *(FINISH_SUIT, CALCULATION),
)

_ROOM = 35
"""A good player who sees no hidden card needs about so many more moves than the solver."""

_GOALS = tuple(FewMoves(moves, fair_up_to=moves - _ROOM) for moves in range(300, 160, -5))

SPIDER = Family(
    rule_sets=RULE_SETS,
    schemes=(Scheme(STANDARD, say("Standard")),),
    shows_score=True,
    dailies=(DailySeries(RULE_SETS[1], 0, _GOALS, leading_digit=4),),
    themes=THEMES,
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...judge import Judge
    from ...solving import Solver
    from . import hint, judge, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, Judge] = solver, hint, simple, judge.JUDGE
