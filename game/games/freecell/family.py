"""FreeCell, as the catalog lists it, and what there is to learn in it."""

from typing import TYPE_CHECKING

from ...cards import DECK
from ...family import DailySeries, Family
from ...goals import FewMoves
from ...phrase import say
from ...rules import Tally
from ...themes import CALCULATION, Theme
from .rules import RULE_SETS

FREE_CELLS = Theme(
    "free-cells",
    say("Keep your cells free"),
    say("Before you put a card in a cell, know what that gains and how it will get out again."),
    say("You filled a cell that was better left free."),
)
DIG = Theme(
    "dig",
    say("Dig for the low cards"),
    say("Find the next cards that the foundations need, and go for the easiest."),
    say("You could have dug out a card that a foundation needed."),
)
NO_BURYING = Theme(
    "no-burying",
    say("Look under a card before you build"),
    say("A card that fits can still be in the way. First see what it would cover."),
    say("You built on a card that was needed for something else."),
)
EMPTY_COLUMNS = Theme(
    "empty-columns",
    say("Guard an empty column"),
    say("An empty column doubles the run that you can move. Fill it only for a good reason."),
    say("You filled an empty column that had a better use."),
)
MOVE_ONCE = Theme(
    "move-once",
    say("Move a card once"),
    say("If a card can soon go straight to where it belongs, leave it until then."),
    say("You moved a card that could have gone straight to its place."),
)
HOLD_BACK = Theme(
    "hold-back",
    say("Don’t send up too soon"),
    say("A card never comes down again. Keep a red 6 while a black 5 may still need it."),
    say("You sent up a card that another one still needed."),
)

THEMES = (FREE_CELLS, DIG, NO_BURYING, EMPTY_COLUMNS, MOVE_ONCE, HOLD_BACK, CALCULATION)


class FewMovesUp(FewMoves):
    """Each card takes one move to go up. A fair goal allows half as many again of the others."""

    def __init__(self, target: int) -> None:
        super().__init__(target, fair_up_to=len(DECK) + (target - len(DECK)) * 2 // 3)

    def is_in_reach(self, moves: int, tally: Tally, cards_left: int) -> bool:
        return moves + cards_left <= self.target


_GOALS = tuple(map(FewMovesUp, (250, 200, 175, *range(150, 65, -5))))

FREECELL = Family(
    rule_sets=RULE_SETS,
    schemes=(),
    shows_score=False,
    themes=THEMES,
    dailies=(DailySeries(RULE_SETS[0], 0, _GOALS, leading_digit=3),),
)


if TYPE_CHECKING:  # `Game.load` finds these by name, so here mypy holds them to their protocols.
    from ...advice import Hinter, SimplePlayer
    from ...dealer import Levels
    from ...judge import CountingJudge
    from ...solving import Solver
    from . import hint, judge, levels, simple, solver

    _LOADED: tuple[Solver, Hinter, SimplePlayer, CountingJudge] = solver, hint, simple, judge.JUDGE
    _LEVELS: Levels = levels
