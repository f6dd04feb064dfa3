"""What is left of the pyramid, and whether the stock has partners enough for it.

A *board* is the places that still hold a card, as bits. Only 1,430 can occur. An uncovered king
costs nothing to remove, so it leaves at once.

The *talon* is the waste and the stock together. A *couple* is two ranks that make 13; there are
six. If the pyramid holds three fives and the talon only one eight, then two fives must leave with
eights of the pyramid: the couple *needs* two *inside* pairs. Those can be impossible, when one card
lies under its partner, or when two pairs each wait for the other. The *count test* asks whether a
board can make the pairs that it needs. It ignores the order of the talon, so a game that fails it
is lost however the unseen cards lie.

The six counts are the hexadecimal digits of one number, the *need*, with 8 standing for none. An
inside pair lowers its couple's digit, a pair within the talon raises it, and no other move counts.

A set of boards is one integer of 1,430 bits. They are numbered so that to put a card back adds the
same to every board's number, and so one shift puts it back on all of them:

    with the card = boards << step[place] & those in which the place is uncovered
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from ...cards import ACE, KING, Card
from .rules import COVERS, PLACES, ROWS, partner_rank

Board = int
CLEARED: Board = 0

LOW_RANKS = range(ACE, 7)
"""One of each couple."""

UNIT = {rank: 16 ** (min(rank, partner_rank(rank)) - ACE) for rank in range(ACE, KING)}
"""What one pair of this rank's couple counts in a need."""
_NONE = 8
_NO_NEED = sum(_NONE * UNIT[low] for low in LOW_RANKS)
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


def _numbered_boards() -> dict[Board, int]:
    """In the order of how many cards each diagonal holds. None holds more than the one before."""
    boards = [(CLEARED, len(ROWS))]
    for across in range(len(ROWS)):
        diagonal = [1 << row[across] for row in ROWS[across:]]
        boards = [
            (board + sum(diagonal[:count]), count)
            for board, most in boards
            for count in range(min(most, len(diagonal)) + 1)
        ]
    return {board: number for number, (board, _) in enumerate(boards)}


NUMBER = _numbered_boards()
_EVERY_BOARD = (1 << len(NUMBER)) - 1
_STEP = [NUMBER[lying_under(at) | 1 << at] - NUMBER[lying_under(at)] for at in PLACES]
_WITH_UNCOVERED = [
    sum(1 << number for board, number in NUMBER.items() if board & (covers | 1 << at) == 1 << at)
    for at, covers in enumerate(_COVERS)
]


class Exits(NamedTuple):
    """The ways on from a board, each with the board that it leaves."""

    singles: list[tuple[int, Board]]
    """A place whose card could leave with one from the talon."""
    pairs: list[tuple[int, int, Board]]


class _Clearable(dict[int, int]):
    """For each need, the set of boards that can meet it. Each is worked out on demand."""

    def __init__(self, ranks: Sequence[int]) -> None:
        super().__init__({_NO_NEED: _EVERY_BOARD})
        self._pairs = [
            (UNIT[ranks[one]], _STEP[one] + _STEP[two], _WITH_UNCOVERED[one] & _WITH_UNCOVERED[two])
            for one, two in combinations(PLACES, 2)
            if ranks[one] + ranks[two] == KING and ranks[one] and ranks[two]
        ]

    def __missing__(self, need: int) -> int:
        digits = {UNIT[low]: need // UNIT[low] % 16 for low in LOW_RANKS}
        without_spares = sum(unit * max(digit, _NONE) for unit, digit in digits.items())
        if without_spares != need:
            return self.setdefault(need, self[without_spares])
        boards = 0
        for unit, step, with_both in self._pairs:
            if digits[unit] > _NONE:
                boards |= self[need - unit] << step & with_both
        for step, with_it in zip(_STEP, _WITH_UNCOVERED, strict=True):
            boards |= boards << step & with_it
        return self.setdefault(need, boards)


class Boards:
    """Those that can come of one pyramid."""

    def __init__(self, pyramid: Sequence[Card | None]) -> None:
        self.ranks = [card.rank if card else 0 for card in pyramid]
        self.of_rank = [0] * (KING + 1)
        """For each rank, its places."""
        for place, rank in enumerate(self.ranks):
            self.of_rank[rank] |= 1 << place
        self._exits: dict[Board, Exits] = {}
        self.start = self.board_of(pyramid)
        self.clearable = _Clearable(self.ranks)

    def board_of(self, pyramid: Sequence[Card | None]) -> Board:
        return self._without_kings(sum(1 << at for at, card in enumerate(pyramid) if card))

    def exits(self, board: Board) -> Exits:
        if board not in self._exits:
            singles, pairs = self._exits[board] = Exits([], [])
            for place in uncovered(board):
                rest = self._without_kings(board ^ 1 << place)
                for other, _ in singles:
                    if self.ranks[place] + self.ranks[other] == KING:
                        pairs.append((place, other, self._without_kings(rest ^ 1 << other)))
                singles.append((place, rest))
        return self._exits[board]

    def need(self, board: Board, supply: Sequence[int]) -> int:
        """`supply` is how many cards of each rank the talon can give."""
        of_rank, need = self.of_rank, _NO_NEED
        for low in LOW_RANKS:
            high = KING - low
            need += UNIT[low] * max(
                (board & of_rank[low]).bit_count() - supply[high],
                (board & of_rank[high]).bit_count() - supply[low],
            )
        return need

    def can_clear(self, board: Board, supply: Sequence[int]) -> bool:
        """The count test."""
        return bool(self.clearable[self.need(board, supply)] >> NUMBER[board] & 1)

    def _without_kings(self, board: Board) -> Board:
        if kings := board & self.of_rank[KING]:
            for place in uncovered(board):
                if kings >> place & 1:
                    return self._without_kings(board ^ 1 << place)
        return board


boards_of = lru_cache(maxsize=32)(Boards)
