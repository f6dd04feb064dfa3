"""The table as the searches hold it, and the steps by which they move.

A *step* is what a player thinks of as one move, though it may take many:

- a run goes to a parent or an empty column, or a part of one goes where it makes a longer run;
- a sequence of several runs is carried there;
- two sequences change parents, so that a suit is joined.

A card is a byte, and a column is its bytes, made into a `Pile` only once. A view's position will
do: a card that is unseen fits nowhere, and nothing fits on it.
"""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from ...cards import ACE, KING, UNSEEN, Card
from ...moves import Moves
from .carrying import best_way, carry
from .rules import COLUMNS, SpiderPosition

RANK, FACE_DOWN = 15, 64
"""A card's byte is its rank + 16 × its suit, or 0 if it is unseen; and this much more face down."""

EMPTY, UNKNOWN = 0, RANK
"""A pile's `top`, where that is no rank."""

_FACE_DOWN_BYTES = bytes(range(FACE_DOWN, 2 * FACE_DOWN))
WHOLE_SUITS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(4))


def byte_of(card: Card) -> int:
    return 0 if card == UNSEEN else card.rank + 16 * card.suit


def rows_of(position: SpiderPosition) -> list[bytes]:
    """The stock, draw by draw."""
    stock = bytes(map(byte_of, position.stock))
    return [stock[first : first + len(COLUMNS)] for first in range(0, len(stock), len(COLUMNS))]


class Tail(NamedTuple):
    """A column's last cards, which go down in rank."""

    rank: int
    """That of the first."""
    cards: bytes
    rest: bytes
    """The column without them."""
    joints: int
    """A bit for the rank of each card after the first that lies on another suit."""
    torn: int
    """How many cards of the first one's run would stay behind."""
    is_on_parent: bool


class Pile:
    """A column. A search may subclass it, to keep what it has worked out about one."""

    __slots__ = ("cards", "hidden", "run", "tails", "top")

    def __init__(self, cards: bytes) -> None:
        self.cards = cards
        """From the buried card up."""
        self.hidden = len(cards) - len(cards.lstrip(_FACE_DOWN_BYTES))
        self.top = (cards[-1] & RANK or UNKNOWN) if cards else EMPTY
        start = len(cards) - 1
        while start > 0 and cards[start - 1] == cards[start] + 1 and cards[start] & RANK:
            start -= 1
        self.run = len(cards) - max(start, 0)
        """The length of the run at its end."""
        self.tails: list[Tail] | None = None
        """Kept by `tails_of`, since most piles are looked at but never moved from."""


AnyPile = TypeVar("AnyPile", bound=Pile)

Table = tuple[AnyPile, ...]

Step = tuple[int, int, AnyPile, AnyPile, int, int, int]
"""Source and target, from 0; their piles afterwards; how many cards go, and how many come back in
exchange; and the most moves that it takes. A plain tuple, for speed."""


def tails_of(pile: Pile) -> list[Tail]:
    """From the shortest."""
    if pile.tails is None:
        pile.tails = []
        cards, joints = pile.cards, 0
        start = len(cards) - 1
        while start >= 0 and (rank := cards[start] & RANK):
            torn = 0
            while torn < start and cards[start - torn - 1] == cards[start] + torn + 1:
                torn += 1
            is_on_parent = start > pile.hidden and cards[start - 1] & RANK == rank + 1
            pile.tails.append(Tail(rank, cards[start:], cards[:start], joints, torn, is_on_parent))
            if not is_on_parent:
                break
            if not torn:
                joints |= 1 << rank
            start -= 1
    return pile.tails


class Piles(dict[bytes, AnyPile], Generic[AnyPile]):
    """The piles of one search, so that equal columns are the same object.

    Asked for any cards, it gives the pile once a whole suit has left and the last card is face up.
    """

    def __init__(self, make: Callable[[bytes], AnyPile]) -> None:
        self._make = make

    def __missing__(self, cards: bytes) -> AnyPile:
        if cards and cards[-1] >= FACE_DOWN:
            pile = self[cards[:-1] + bytes((cards[-1] - FACE_DOWN,))]
        elif cards.endswith(WHOLE_SUITS):
            pile = self[cards[:-KING]]
        else:
            pile = self._make(cards)
        self[cards] = pile
        return pile

    def table_of(self, position: SpiderPosition) -> Table[AnyPile]:
        return tuple(
            self[bytes([*(byte_of(card) + FACE_DOWN for card in down), *map(byte_of, up)])]
            for down, up in position.columns
        )

    def dealt_on(self, table: Table[AnyPile], row: Iterable[int]) -> Table[AnyPile]:
        """After a draw of these cards."""
        dealt = zip(table, row, strict=True)
        return tuple([self[pile.cards + bytes((card,))] for pile, card in dealt])

    def steps(self, table: Table[AnyPile]) -> list[Step[AnyPile]]:
        """Of several empty columns, only the first is a target."""
        by_top: dict[int, list[int]] = {}
        can_wait = ace_can_wait = 0
        for index, pile in enumerate(table):
            by_top.setdefault(pile.top, []).append(index)
            can_wait |= 1 << pile.top >> 1
            if pile.top + pile.run <= KING:  # On a run from the king, an ace might finish the suit.
                ace_can_wait |= 1 << pile.top >> 1
        gaps = by_top.get(EMPTY, ())

        steps: list[Step[AnyPile]] = []
        on_other_suits: dict[int, list[tuple[int, Tail]]] = {}
        for source, pile in enumerate(table):
            waits = ace_can_wait if pile.top == ACE else can_wait
            for tail in pile.tails or tails_of(pile):
                rank, cards, rest, joints, torn, is_on_parent = tail
                if rank + 1 in by_top and (
                    moves := _moves_to_carry(tail, waits, len(gaps)) if joints else 1
                ):
                    for target in by_top[rank + 1]:
                        other = table[target]
                        if not torn or (other.run > torn and other.cards[-1] == cards[0] + 1):
                            left, built = self[rest], self[other.cards + cards]
                            steps.append((source, target, left, built, len(cards), 0, moves))
                if torn:
                    continue
                if gaps and rest and (
                    moves := _moves_to_carry(tail, waits, len(gaps) - 1) if joints else 1
                ):  # fmt: skip
                    steps.append((source, gaps[0], self[rest], self[cards], len(cards), 0, moves))
                if is_on_parent and (gaps or ace_can_wait >> rank & 1):
                    rivals = on_other_suits.setdefault(rank, [])
                    for rival in rivals:
                        steps += self._swap((source, tail), rival, ace_can_wait, len(gaps))
                    rivals.append((source, tail))
        return steps

    def _swap(
        self, one: tuple[int, Tail], other: tuple[int, Tail], can_wait: int, gaps: int
    ) -> list[Step[AnyPile]]:
        """The step, if there is one, by which two tails of one rank change parents."""
        (source, going), (target, coming) = one, other
        if going.cards[0] + 1 != coming.rest[-1] and coming.cards[0] + 1 != going.rest[-1]:
            return []
        if not can_wait >> going.rank & 1:
            gaps -= 1
        if ACE in (going.cards[-1] & RANK, coming.cards[-1] & RANK):
            can_wait = 0  # What waits may lengthen a run, on which the ace would finish the suit.
        there, back = (_moves_to_carry(tail, can_wait, gaps) for tail in (going, coming))
        if not (there and back):
            return []
        if back > there:  # Those that come back have to wait first, and so move twice.
            (source, going, there), (target, coming, back) = (*other, back), (*one, there)
        left, built = self[going.rest + coming.cards], self[coming.rest + going.cards]
        counts = len(going.cards), len(coming.cards)
        return [(source, target, left, built, *counts, there + 2 * back)]

    def fills(self, table: Table[AnyPile]) -> list[Step[AnyPile]]:
        """Each single move into the first empty column, for a draw. Unlike a step, it may tear."""
        gap = [pile.top for pile in table].index(EMPTY)
        return [
            (source, gap, self[tail.rest], self[tail.cards], len(tail.cards), 0, 1)
            for source, pile in enumerate(table)
            for tail in tails_of(pile)
            if tail.rest and not tail.joints
        ]


def _moves_to_carry(tail: Tail, can_wait: int, gaps: int) -> int:
    """0 if it cannot be done."""
    low = tail.rank - len(tail.cards) + 1
    within = (1 << tail.rank) - (1 << low)
    way = best_way(tail.rank, low, tail.joints, can_wait & within, gaps)
    return way.moves if way else 0


def can_be_dealt_on(table: Table[AnyPile]) -> bool:
    sizes = [len(pile.cards) for pile in table]
    return all(sizes) or sum(sizes) < len(table)


def table_after(table: Table[AnyPile], step: Step[AnyPile]) -> Table[AnyPile]:
    piles = list(table)
    piles[step[0]], piles[step[1]] = step[2], step[3]
    return tuple(piles)


def moves_of(position: SpiderPosition, step: Step[AnyPile]) -> Moves:
    """The step as legal moves. A card may turn up before the last of them."""
    source, target, _, _, count, back, _ = step
    if not back:
        return carry(position, source, target, count)
    ways = []
    for spot in range(len(position.columns)):
        if aside := carry(position, target, spot, back):
            waiting = position.after(target, spot, back)
            if waiting.finished == position.finished and (
                there := carry(waiting, source, target, count)
            ):
                gone = waiting.after(source, target, count)
                if home := carry(gone, spot, source, back):
                    ways.append(aside + there + home)
    return min(ways, key=len)
