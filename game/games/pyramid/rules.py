"""The rules of Pyramid."""

from collections.abc import Callable, Iterable
from itertools import combinations
from types import MappingProxyType

from ...cards import DECK, KING, Card, Cards
from ...errors import IllegalMoveError
from ...moves import DRAW, DRAW_CODE, LETTERS, Move, Notation, removal
from ...rules import OPEN, Game, Option, Tally
from ...wording.language import say
from . import scoring
from .pairs import are_partners, partners_of
from .position import PLACES, ROWS, STOCK_SIZE, PyramidPosition

_KINGS = {LETTERS[card]: Move(card) for card in DECK if card.rank == KING}
_PAIRS = {
    LETTERS[card] + LETTERS[other]: removal(card, other)
    for card in sorted(DECK)
    for other in partners_of(card)
}


def _variant(passes: int, is_open: bool) -> str:
    if passes > 1:
        return say("open") if is_open else ""
    return say("one pass, open") if is_open else say("one pass")


class Pyramid(Game[PyramidPosition]):
    family = "pyramid"
    title = say("Pyramid")
    options = (Option(say("Passes"), {"": say("Three"), "-1pass": say("One")}), OPEN)
    notation = Notation({DRAW_CODE: DRAW, **_KINGS, **_PAIRS}, examples=("draw", "KH", "6H+7S"))
    shape = MappingProxyType({"pyramid": len(PLACES), "stock": STOCK_SIZE})
    rows = tuple(map(len, ROWS))
    can_look_lost_as_dealt = True
    schemes = (scoring.PAIRS,)

    def __init__(self, *, passes: int, is_open: bool) -> None:
        self.passes = passes
        self.is_open = is_open
        self.name = self.family + "-1pass" * (passes == 1) + "-open" * is_open
        self.variant = _variant(passes, is_open)

    def start(self, layout: Cards) -> PyramidPosition:
        size = len(PLACES)
        return PyramidPosition(layout[:size], (), layout[size:], self.passes - 1)

    def legal_moves(self, position: PyramidPosition) -> list[Move]:
        """Kings, then pairs, then the draw. The pyramid comes first, from its tip."""
        if self.is_won(position):
            return []
        cards = position.in_play()
        kings = [removal(card) for card in cards if card.rank == KING]
        pairs = [removal(*two) for two in combinations(cards, 2) if are_partners(*two)]
        return kings + pairs + [DRAW] * position.can_draw

    def play(self, position: PyramidPosition, move: Move) -> PyramidPosition:
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if move == DRAW:
            return _draw(position)
        cards = move.cards
        if not cards or move != removal(*cards):
            raise IllegalMoveError(say("In Pyramid a move is a king or a pair, such as 6H+7S."))
        _check_makes_13(*cards)
        after = position
        for card in cards:
            check_in_play(position, card)
            after = _without(after, card)
        return after

    def is_won(self, position: PyramidPosition) -> bool:
        return position.pyramid[0] is None

    def cards_left(self, position: PyramidPosition) -> int:
        return position.cards_left

    def showing(self, position: PyramidPosition) -> Iterable[Card]:
        pyramid, waste, stock, _, removed = position
        return [*filter(None, pyramid), *waste, *stock[:1], *removed]

    def relabel(
        self, position: PyramidPosition, replace: Callable[[Card], Card]
    ) -> PyramidPosition:
        return position._replace(stock=tuple(map(replace, position.stock)))

    def tally(
        self, so_far: Tally, before: PyramidPosition, move: Move, after: PyramidPosition
    ) -> Tally:
        return scoring.tally(so_far, before, move, after)

    def score(self, scheme: str, tally: Tally, position: PyramidPosition, seconds: int) -> int:
        return tally.points


def _draw(position: PyramidPosition) -> PyramidPosition:
    pyramid, waste, stock, turnovers_left, removed = position
    if stock:
        return PyramidPosition(pyramid, (*waste, stock[0]), stock[1:], turnovers_left, removed)
    if not waste:
        raise IllegalMoveError(say("The stock and the waste are empty."))
    if not turnovers_left:
        raise IllegalMoveError(say("The stock is empty, and no pass is left."))
    return PyramidPosition(pyramid, (), waste, turnovers_left - 1, removed)


def _check_makes_13(card: Card, other: Card | None = None) -> None:
    if other is None and card.rank != KING:
        raise IllegalMoveError(
            say("Only a king leaves alone. The {card} needs a partner.", card=card.label)
        )
    if other and not are_partners(card, other):
        raise IllegalMoveError(
            say("The {card} and the {other} do not make 13.", card=card.label, other=other.label)
        )


def check_in_play(position: PyramidPosition, card: Card) -> None:
    if card in position.pyramid:
        if not position.is_uncovered(position.pyramid.index(card)):
            raise IllegalMoveError(say("The {card} is still covered.", card=card.label))
    elif card in position.removed:
        raise IllegalMoveError(say("The {card} has already left.", card=card.label))
    elif card not in (*position.stock[:1], *position.waste[-1:]):
        raise IllegalMoveError(
            say("The {card} is not on top of the stock or the waste.", card=card.label)
        )


def _without(position: PyramidPosition, card: Card) -> PyramidPosition:
    pyramid, waste, stock, turnovers_left, removed = position
    if card in pyramid:
        place = pyramid.index(card)
        pyramid = (*pyramid[:place], None, *pyramid[place + 1 :])
    elif card in waste:
        waste = waste[:-1]
    else:
        stock = stock[1:]
    return PyramidPosition(pyramid, waste, stock, turnovers_left, (*removed, card))


RULE_SETS = tuple(
    Pyramid(passes=passes, is_open=is_open) for is_open in (False, True) for passes in (3, 1)
)
