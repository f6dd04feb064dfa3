"""What is left of the pyramid, and whether the stock has partners enough for it.

A *board* is the places that still hold a card, as bits. Only 1,430 can occur. An uncovered king
costs nothing to remove, so it leaves at once.

The *talon* is the waste and the stock together. A *couple* is two ranks that make 13; there are
six. If the pyramid holds three fives and the talon only one eight, then two fives must leave with
eights of the pyramid: the couple *needs* two *inside* pairs. Those can be impossible, when one card
lies under its partner, or when two pairs each wait for the other.

The six counts are the digits of one number. A set of such numbers is one integer, so one shift adds
an inside pair to all of them:

    makes[board] = makes[board less a card] | ... | makes[board less a pair] << unit[couple] | ...

The *count test* is then one bit of `makes[board]`. It ignores the order of the talon, so a game
that fails it is lost however the unseen cards lie.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from ..cards import ACE, KING, Card
from .pairs import partner_rank
from .position import COVERS, PLACES

Board = int
CLEARED: Board = 0

LOW_RANKS = range(ACE, 7)
"""One of each couple."""

_IMPOSSIBLE = 5 ** len(LOW_RANKS)
"""Past every number that six counts of up to four can make."""
_COVERS = [sum(1 << cover for cover in covers) for covers in COVERS]


@cache
def uncovered(board: Board) -> tuple[int, ...]:
    """From the bottom row up."""
    return tuple(at for at in PLACES[::-1] if board >> at & 1 and not board & _COVERS[at])


@cache
def lying_on(place: int) -> Board:
    """All the places that must be cleared before this one."""
    board = _COVERS[place]
    for cover in COVERS[place]:
        board |= lying_on(cover)
    return board


@cache
def lying_under(place: int) -> Board:
    return sum(1 << other for other in PLACES if lying_on(other) >> place & 1)


def can_meet(place: int) -> Board:
    """The places that can be uncovered at the same time as this one."""
    return ~(lying_on(place) | lying_under(place))


@cache
def _every_board() -> dict[Board, list[Board]]:
    """Each with those that have one card less, and after them."""
    found: dict[Board, list[Board]] = {}

    def add(board: Board) -> Board:
        if board not in found:
            found[board] = [add(board ^ 1 << place) for place in uncovered(board)]
        return board

    add((1 << len(PLACES)) - 1)
    return found


@cache
def _with_uncovered(place: int) -> frozenset[Board]:
    return frozenset(board for board in _every_board() if place in uncovered(board))


class Digit(NamedTuple):
    """A couple's place in the number that holds the six counts."""

    unit: int
    base: int


class Exits(NamedTuple):
    """The ways on from a board, each with the board that it leaves."""

    singles: list[tuple[int, Board]]
    """A place whose card could leave with one from the talon."""
    pairs: list[tuple[int, int, Digit, Board]]


class Boards:
    """Those that can come of one pyramid."""

    def __init__(self, pyramid: Sequence[Card | None]) -> None:
        self.ranks = [card.rank if card else 0 for card in pyramid]
        self.of_rank = [0] * (KING + 1)
        """For each rank, its places."""
        for place, rank in enumerate(self.ranks):
            self.of_rank[rank] |= 1 << place

        self._digits: dict[int, Digit] = {}
        unit = 1
        for low in LOW_RANKS:
            base = 1 + min(self.ranks.count(low), self.ranks.count(partner_rank(low)))
            self._digits[low] = Digit(unit, base)
            unit *= base

        self._exits: dict[Board, Exits] = {}
        self.start = self.board_of(pyramid)
        self.makes = {CLEARED: 1}
        """For each board, the counts of inside pairs with which it can be cleared."""
        self._count_pairs()

    def board_of(self, pyramid: Sequence[Card | None]) -> Board:
        return self._without_kings(sum(1 << at for at, card in enumerate(pyramid) if card))

    def exits(self, board: Board) -> Exits:
        if board not in self._exits:
            singles, pairs = self._exits[board] = Exits([], [])
            for place in uncovered(board):
                rest = self._without_kings(board ^ 1 << place)
                pairs += (
                    (place, other, self._digit(place), self._without_kings(rest ^ 1 << other))
                    for other, _ in singles
                    if self.ranks[place] + self.ranks[other] == KING
                )
                singles.append((place, rest))
        return self._exits[board]

    def need(self, board: Board, supply: Sequence[int]) -> int:
        """The six counts. `supply` is how many cards of each rank the talon can give."""
        of_rank, need = self.of_rank, 0
        for low, (unit, base) in self._digits.items():
            high = KING - low
            pairs = max(
                (board & of_rank[low]).bit_count() - supply[high],
                (board & of_rank[high]).bit_count() - supply[low],
            )
            if pairs >= base:
                return _IMPOSSIBLE
            if pairs > 0:
                need += pairs * unit
        return need

    def can_clear(self, board: Board, supply: Sequence[int]) -> bool:
        """The count test."""
        return bool(self.makes[board] >> self.need(board, supply) & 1)

    def _digit(self, place: int) -> Digit:
        return self._digits[min(self.ranks[place], partner_rank(self.ranks[place]))]

    def _without_kings(self, board: Board) -> Board:
        if kings := board & self.of_rank[KING]:
            for place in uncovered(board):
                if kings >> place & 1:
                    return self._without_kings(board ^ 1 << place)
        return board

    def _count_pairs(self) -> None:
        ranks, makes = self.ranks, self.makes
        pairs = defaultdict[Board, list[tuple[Board, int]]](list)
        for place, other in combinations(PLACES, 2):
            if ranks[place] + ranks[other] == KING and ranks[place] and ranks[other]:
                unit = self._digit(place).unit
                for board in _with_uncovered(place) & _with_uncovered(other):
                    pairs[board].append((board ^ 1 << place ^ 1 << other, unit))
        gone = ~self.start
        for board, smaller in _every_board().items():
            if board and not board & gone:
                counts = 0
                for rest in smaller:
                    counts |= makes[rest]
                for rest, unit in pairs.get(board, ()):
                    counts |= makes[rest] << unit
                makes[board] = counts


boards_of = lru_cache(maxsize=32)(Boards)
