"""Klondike, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...moves import Move
from ...notation import LETTERS, WRITTEN_DRAW, Notation, WrittenMove
from ...wording.language import say
from .position import COLUMNS, FOUNDATION
from .rules import RULE_SETS
from .scoring import STANDARD, TIMED, VEGAS
from .themes import THEMES

if TYPE_CHECKING:
    from ...advice import Hinter, SimplePlayer
    from ...coach.judge import Judge
    from ...solving import Solver

_PILE_CODES = {FOUNDATION: "0", **{column: column for column in COLUMNS}}
_CARD_MOVES = (
    WrittenMove(Move(card, pile), f"{card}-{pile}", letter + digit)
    for card, letter in LETTERS.items()
    for pile, digit in _PILE_CODES.items()
)
_BY_NAME = {game.name: game for game in RULE_SETS}
_GOALS = tuple(map(FewMoves, (500, 400, 300, 275, *range(250, 95, -5))))
_VEGAS_REMARK = say(
    "Vegas is for Draw 1 with one pass and Draw 3 with three. Other games then use Standard."
)


def _solver() -> "Solver":
    from . import solver

    return solver


def _hint() -> "Hinter":
    from . import hint

    return hint


def _simple_player() -> "SimplePlayer":
    from . import simple

    return simple


def _judge() -> "Judge":
    from . import judge

    return judge


KLONDIKE = Family(
    rule_sets=RULE_SETS,
    notation=Notation([WRITTEN_DRAW, *_CARD_MOVES], examples=("draw", "7H-3", "AS-F")),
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
    load_solver=_solver,
    load_hint=_hint,
    load_simple_player=_simple_player,
    load_judge=_judge,
)
