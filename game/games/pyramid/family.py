"""Pyramid, as the catalog lists it."""

from typing import TYPE_CHECKING

from ...cards import DECK, KING, Card
from ...family import DailySeries, Family, Scheme
from ...goals import FewMoves
from ...notation import LETTERS, WRITTEN_DRAW, Notation, WrittenMove
from ...wording.language import say
from .pairs import partners_of, removal
from .rules import RULE_SETS
from .scoring import PAIRS
from .themes import THEMES

if TYPE_CHECKING:
    from ...advice import Hinter, SimplePlayer
    from ...coach.judge import Judge
    from ...solving import Solver


def _written(*cards: Card) -> WrittenMove:
    code = "".join(LETTERS[card] for card in cards)
    return WrittenMove(removal(*cards), "+".join(map(str, cards)), code)


_KINGS = (_written(card) for card in DECK if card.rank == KING)
_PAIRS = (_written(card, other) for card in sorted(DECK) for other in partners_of(card))
_GOALS = tuple(map(FewMoves, range(110, 29, -5)))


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


PYRAMID = Family(
    rule_sets=RULE_SETS,
    notation=Notation([WRITTEN_DRAW, *_KINGS, *_PAIRS], examples=("draw", "KH", "6H+7S")),
    schemes=(Scheme(PAIRS, say("Pairs and rows")),),
    shows_score=True,
    dailies=(DailySeries(RULE_SETS[0], 0, _GOALS, leading_digit=2),),
    themes=THEMES,
    load_solver=_solver,
    load_hint=_hint,
    load_simple_player=_simple_player,
    load_judge=_judge,
)
