"""The rules and points of Pyramid: a pair that makes 13 leaves, or a king alone. Its places:

             0
           1   2
         3   4   5
       6   7   8   9
    10  11  12  13  14
  15  16  17  18  19  20
21  22  23  24  25  26  27
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from ...cards import DECK, KING, SUITS, UNSEEN, Card, Cards, left_out
from ...diagram import Diagram, still_unread
from ...errors import IllegalMoveError
from ...moves import DRAW, DRAW_CODE, LETTERS, Move, Notation, removal
from ...phrase import NOTHING, Phrase, say, say_as, say_count
from ...rules import OPEN, Game, Option, Rows, Shape, Tally

PLACES = range(28)
STOCK_SIZE = 24
ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))

COVERS: tuple[tuple[int, ...], ...] = (
    *((place + len(row), place + len(row) + 1) for row in ROWS[:-1] for place in row),
    *(() for _ in ROWS[-1]),
)
"""For each place, the places whose cards lie on it."""


class PyramidPosition(NamedTuple):
    pyramid: tuple[Card | None, ...]
    """By place; None where the card has left."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is on top, and face up."""
    turnovers_left: int
    removed: Cards = ()
    """In the order in which they left."""
    unread: int = 0
    """How many of the waste's lowest cards were buried before the player began to look."""

    def is_uncovered(self, place: int) -> bool:
        covers = COVERS[place]
        return not covers or (self.pyramid[covers[0]] is None and self.pyramid[covers[1]] is None)

    def uncovered(self) -> list[Card]:
        return [card for at, card in enumerate(self.pyramid) if card and self.is_uncovered(at)]

    def in_play(self) -> list[Card]:
        return [*self.uncovered(), *self.stock[:1], *self.waste[-1:]]

    @property
    def talon(self) -> Cards:
        return self.waste + self.stock

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.turnovers_left))

    @property
    def cards_left(self) -> int:
        return len(PLACES) - self.pyramid.count(None)

    @property
    def rows_cleared(self) -> int:
        return sum(not any(self.pyramid[place] for place in row) for row in ROWS)


def partner_rank(rank: int) -> int:
    return KING - rank


def are_partners(one: Card, other: Card) -> bool:
    return one.rank + other.rank == KING and UNSEEN not in (one, other)


def partners_of(card: Card) -> Cards:
    rank = partner_rank(card.rank)
    return tuple(Card(rank, suit) for suit in range(len(SUITS)) if rank)


def is_king(move: Move) -> bool:
    return len(move.cards) == 1


PAIRS = "pairs"

REMOVAL_POINTS = 5
ROW_BONUS = 25
UNUSED_PASS_BONUS = 50


def _codes() -> dict[str, Move]:
    kings = {LETTERS[card]: Move(card) for card in DECK if card.rank == KING}
    pairs = {
        LETTERS[card] + LETTERS[other]: removal(card, other)
        for card in sorted(DECK)
        for other in partners_of(card)
    }
    return {DRAW_CODE: DRAW, **kings, **pairs}


def _variant(passes: int, is_open: bool) -> Phrase:
    if passes > 1:
        return say("face up") if is_open else NOTHING
    return say("one pass, face up") if is_open else say("one pass")


class Pyramid(Game[PyramidPosition]):
    family = "pyramid"
    title = say("Pyramid")
    options = (
        Option(say("Passes"), {"": say_as("passes", "Three"), "-1pass": say_as("passes", "One")}),
        OPEN,
    )
    notation = Notation(_codes, examples=("draw", "KH", "6H+7S"))
    shape = Shape(
        Rows("pyramid", tuple(map(len, ROWS)), COVERS), stock_size=STOCK_SIZE, waste_returns=True
    )
    can_look_lost_as_dealt = True
    has_best_lines = True
    schemes = (PAIRS,)
    passes: int

    def __init__(self, *, passes: int, is_open: bool) -> None:
        self.passes = passes
        self.is_open = is_open
        self.name = self._name_with("-1pass" if passes == 1 else "")
        self.variant = _variant(passes, is_open)

    def start(self, layout: Cards) -> PyramidPosition:
        size = len(PLACES)
        return PyramidPosition(layout[:size], (), layout[size:], self.passes - 1)

    def position_in(self, diagram: Diagram[Card]) -> PyramidPosition:
        return PyramidPosition(
            self.shape.by_place(diagram.table),
            diagram.waste,
            diagram.stock,
            turnovers_left=self.passes - diagram.pass_number,
            removed=tuple(card for card in diagram.gone if card != UNSEEN),
            unread=diagram.unread,
        )

    def diagram_of(self, position: PyramidPosition) -> Diagram[Card]:
        table = self.shape.by_pile(position.pyramid)
        return Diagram(table, waste=position.waste, stock=position.stock, gone=position.removed)

    def fault_in_gone(self, diagram: Diagram[Card]) -> Phrase | None:
        """They left as kings and in pairs. The unnamed ones may be any that are not named."""
        gone = Counter(card.rank for card in diagram.gone)
        free = Counter(card.rank for card in left_out(diagram.cards(), DECK))
        fewest = most = gone[KING]
        for low in range(1, 7):
            high = partner_rank(low)
            needed = max(gone[low], gone[high])
            possible = min(gone[low] + free[low], gone[high] + free[high])
            is_uneven = gone[low] + free[low] != gone[high] + free[high]
            if needed > possible or (is_uneven and free.total() == gone[UNSEEN.rank]):
                return say(
                    "There must be as many {low:ranks} left as {high:ranks}: they leave in pairs.",
                    low=Card(low, 0),
                    high=Card(high, 0),
                )
            fewest, most = fewest + 2 * needed, most + 2 * possible
        count = len(diagram.gone)
        for kings in range(free[KING] + 1):
            if count - kings in range(fewest, most + 1, 2):
                return None
        return say_count(
            "One card has gone, which cannot be a king. Check the counts.",
            "{count} cards have gone, which cannot all be kings and pairs. Check the counts.",
            count,
        )

    def legal_moves(self, position: PyramidPosition) -> list[Move]:
        """Kings, then pairs, then the draw. The pyramid comes first, from its tip."""
        if self.is_won(position):
            return []
        cards = position.in_play()
        kings = [removal(card) for card in cards if card.rank == KING]
        pairs = [removal(*two) for two in combinations(cards, 2) if are_partners(*two)]
        return [*kings, *pairs, DRAW] if position.can_draw else [*kings, *pairs]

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
        pyramid, waste, stock, _, removed, unread = position
        return [*filter(None, pyramid), *waste[unread:], *stock[:1], *removed]

    def relabel(
        self, position: PyramidPosition, replace: Callable[[Card], Card]
    ) -> PyramidPosition:
        waste, unread = position.waste, position.unread
        return position._replace(
            waste=(*map(replace, waste[:unread]), *waste[unread:]),
            stock=tuple(map(replace, position.stock)),
        )

    def tally(
        self, so_far: Tally, before: PyramidPosition, move: Move, after: PyramidPosition
    ) -> Tally:
        if move == DRAW:
            return so_far if before.stock else so_far._replace(turnovers=so_far.turnovers + 1)
        gain = REMOVAL_POINTS + ROW_BONUS * (after.rows_cleared - before.rows_cleared)
        if not after.cards_left:
            gain += UNUSED_PASS_BONUS * after.turnovers_left
        return so_far._replace(points=so_far.points + gain)

    def score(self, scheme: str, tally: Tally, position: PyramidPosition, seconds: int) -> int:
        return tally.points


def _draw(position: PyramidPosition) -> PyramidPosition:
    pyramid, waste, stock, turnovers_left, removed, unread = position
    if stock:
        return PyramidPosition(
            pyramid, (*waste, stock[0]), stock[1:], turnovers_left, removed, unread
        )
    if not waste:
        raise IllegalMoveError(say("The stock and the waste are empty."))
    if not turnovers_left:
        raise IllegalMoveError(say("The stock is empty, and no pass is left."))
    return PyramidPosition(pyramid, (), waste, turnovers_left - 1, removed)


def _check_makes_13(card: Card, other: Card | None = None) -> None:
    if other is None and card.rank != KING:
        raise IllegalMoveError(
            say("Only a king leaves alone. The {card} needs a partner.", card=card)
        )
    if other and not are_partners(card, other):
        raise IllegalMoveError(
            say("The {card} and the {other} do not make 13.", card=card, other=other)
        )


def check_in_play(position: PyramidPosition, card: Card) -> None:
    if card in position.pyramid:
        if not position.is_uncovered(position.pyramid.index(card)):
            raise IllegalMoveError(say("The {card} is still covered.", card=card))
    elif card in position.removed:
        raise IllegalMoveError(say("The {card} has already left.", card=card))
    elif card not in (*position.stock[:1], *position.waste[-1:]):
        raise IllegalMoveError(
            say("The {card} is not on top of the stock or the waste.", card=card)
        )


def _without(position: PyramidPosition, card: Card) -> PyramidPosition:
    pyramid, waste, stock, turnovers_left, removed, unread = position
    if card in pyramid:
        place = pyramid.index(card)
        pyramid = (*pyramid[:place], None, *pyramid[place + 1 :])
    elif card in waste:
        waste = waste[:-1]
        unread = still_unread(unread, waste)
    else:
        stock = stock[1:]
    return PyramidPosition(pyramid, waste, stock, turnovers_left, (*removed, card), unread)


RULE_SETS = tuple(
    Pyramid(passes=passes, is_open=is_open) for is_open in (False, True) for passes in (3, 1)
)
