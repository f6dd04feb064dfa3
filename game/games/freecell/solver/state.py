"""A position as the searches see it, and the steps from one to the next.

A card is a number, four to a rank, and a set of cards has a bit for each. A state's *key* has three
bits a card, for what it lies on. So it ignores the order of columns and cells, and a step changes
one field. Safe cards go up by themselves, and take no step.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ....cards import DECK, Card
from ....moves import CELL, FOUNDATION, Move, Moves
from ..rules import COLUMNS, FreeCell, FreeCellPosition, goes_on

CARDS = tuple(sorted(DECK))
NUMBERS = {card: number for number, card in enumerate(CARDS)}
ALL = (1 << len(CARDS)) - 1
THRICE = 1 | 1 << 52 | 1 << 104
"""The first card, in each of three sets that lie side by side."""
FOOT, IN_CELL, HOME = range(len(CARDS), len(CARDS) + 3)
"""Where a card can lie, other than on a card. The foot is that of a column."""

Step = tuple[int, int]
"""A card, with any run on it, and what it goes on."""

CHILDREN = tuple(sum(1 << NUMBERS[each] for each in CARDS if goes_on(each, card)) for card in CARDS)


_AS_DEALT = 0b101
"""On the card that it was dealt on, which is not its parent. No other field has both outer bits."""
_LOWEST_BITS = sum(1 << 3 * card for card in range(len(CARDS)))


def _field(card: int, onto: int) -> int:
    if onto >= FOOT:
        return {HOME: 0, FOOT: 1, IN_CELL: 2}[onto]
    if CHILDREN[onto] >> card & 1:
        return 3 + onto % 2  # The two suits of a colour are one odd and one even.
    return _AS_DEALT


FIELDS = tuple(
    tuple(_field(card, onto) << 3 * card for onto in range(HOME + 1)) for card in range(len(CARDS))
)


def off_their_parents(key: int) -> int:
    """A bit for each card that lies on one that is not its parent."""
    return key & key >> 2 & _LOWEST_BITS


def members(cards: int) -> Iterator[int]:
    while cards:
        card = cards.bit_length() - 1
        yield card
        cards ^= 1 << card


@cache
def wanted(home: int) -> tuple[int, int]:
    """The next card for each foundation, and those of them that no other card can need."""
    needed = (home << 4 | 0b1111) & ALL & ~home
    safe = sum(1 << card for card in members(needed) if card < 8 or not CHILDREN[card] & ~home)
    return needed, safe


class Column:
    """There is one object for each pile of cards, so all this is worked out once."""

    __slots__ = (
        *("top", "bit", "accepts", "order", "cards", "thrice", "run", "key", "lifts"),
        *("cost", "depths"),
    )

    def __init__(self) -> None:
        """An empty one."""
        self.top, self.bit, self.accepts = FOOT, 0, 0
        self.order: tuple[int, ...] = ()
        self.cards = self.thrice = self.run = self.key = 0
        self.lifts: tuple[tuple[int, int, Column], ...] = ()
        """For each card of its last run: the card, how many move with it, and what stays."""
        self.cost = 0
        self.depths: dict[int, int] = {}
        """Like `cost`, for a `CostedTable` to fill in."""

    def plus(self, card: int) -> "Column":
        new = Column()
        new.top, new.bit, new.accepts = card, 1 << card, CHILDREN[card]
        new.order, new.cards = (*self.order, card), self.cards | new.bit
        new.thrice, new.key = self.thrice | THRICE << card, self.key + FIELDS[card][self.top]
        new.run, new.lifts = new.bit, ((card, 1, self),)
        if self.accepts & new.bit:
            new.run |= self.run
            new.lifts += tuple([(lead, size + 1, rest) for lead, size, rest in self.lifts])
        return new


class State(NamedTuple):
    columns: list[Column]
    cells: int
    home: int
    key: int

    @property
    def work_left(self) -> int:
        """No step adds to it, and one that leaves it as it is can be taken back."""
        return off_their_parents(self.key).bit_count() - self.home.bit_count()


class Table:
    """The states that follow from one position."""

    def __init__(self, position: FreeCellPosition) -> None:
        self.position, self.cells = position, len(position.cells)
        self.empty = Column()
        self._columns: dict[int, Column] = {}
        columns = [
            self.piled(self.empty, [NUMBERS[card] for card in column])
            for column in position.columns
        ]
        held = [NUMBERS[card] for card in position.cells if card]
        key = sum(column.key for column in columns) + sum(FIELDS[card][IN_CELL] for card in held)
        home = [NUMBERS[card] for card in CARDS if card.rank <= position.foundations[card.suit]]
        self.start = self.settled(columns, _set_of(held), _set_of(home), key)

    def piled(self, column: Column, cards: Iterable[int]) -> Column:
        for card in cards:
            key = column.key + FIELDS[card][column.top]
            known = self._columns.get(key)
            if known is None:
                known = self._columns[key] = self._grown(column, card)
            column = known
        return column

    def _grown(self, column: Column, card: int) -> Column:
        return column.plus(card)

    def allows(self, state: State, step: Step) -> bool:
        card, onto = step
        columns, cells, home, _ = state
        free, gaps = self.cells - cells.bit_count(), columns.count(self.empty)
        size = cells >> card & 1
        for column in columns:
            if column.run >> card & 1:
                size = card // 4 - column.top // 4 + 1
        if onto == HOME:
            return size == 1 and bool(wanted(home)[0] >> card & 1)
        if onto == IN_CELL:
            return size == 1 and free > 0 and not cells >> card & 1
        if not any(column.top == onto for column in columns):
            return False
        return 0 < size <= (free + 1) << gaps - (onto == FOOT)

    def after(self, state: State, step: Step) -> State:
        """The step must be legal."""
        card, onto = step
        columns, cells, home, key = state
        columns, bit = columns.copy(), 1 << card
        moved: tuple[int, ...] = (card,)
        if cells & bit:
            cells ^= bit
            key -= FIELDS[card][IN_CELL]
        else:
            at = 0
            while not columns[at].run & bit:
                at += 1
            source = columns[at]
            _, size, rest = source.lifts[(card >> 2) - (source.top >> 2)]
            columns[at], moved = rest, source.order[-size:]
            key -= FIELDS[card][rest.top]
        if onto == HOME:
            home |= bit
        elif onto == IN_CELL:
            cells |= bit
        else:
            at = 0
            while columns[at].top != onto:
                at += 1
            columns[at] = self.piled(columns[at], moved)
        return self.settled(columns, cells, home, key + FIELDS[card][onto])

    @staticmethod
    def settled(columns: list[Column], cells: int, home: int, key: int) -> State:
        """With the safe cards sent up. It changes `columns`."""
        while True:
            before, safe = home, wanted(home)[1]
            for column in columns:
                if column.bit & safe:
                    card, _, rest = column.lifts[0]
                    columns[columns.index(column)] = rest
                    home |= column.bit
                    key -= FIELDS[card][rest.top]
            if cells & safe:
                for card in members(cells & safe):
                    key -= FIELDS[card][IN_CELL]
                home |= cells & safe
                cells &= ~safe
            if home == before:
                return State(columns, cells, home, key)


def _set_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def step_of(position: FreeCellPosition, move: Move) -> Step:
    assert move.card
    if move.to in (FOUNDATION, CELL):
        return NUMBERS[move.card], HOME if move.to == FOUNDATION else IN_CELL
    column = position.columns[COLUMNS.index(str(move.to))]
    return NUMBERS[move.card], NUMBERS[column[-1]] if column else FOOT


def steps_of(game: FreeCell, position: FreeCellPosition, moves: Moves) -> list[Step]:
    """They may name cards that have gone up by themselves."""
    steps = []
    for move in moves:
        steps.append(step_of(position, move))
        position = game.play(position, move)
    return steps


def moves_of(game: FreeCell, position: FreeCellPosition, steps: Iterable[Step]) -> Moves:
    """The steps as moves, with those of the safe cards."""
    moves, rest = list[Move](), iter(steps)
    while True:
        move = game.safe_move(position)
        if move is None:
            if (step := next(rest, None)) is None:
                return tuple(moves)
            move = _move_of(position, step)
        moves.append(move)
        position = game.play(position, move)


def _move_of(position: FreeCellPosition, step: Step) -> Move:
    card, onto = CARDS[step[0]], step[1]
    if onto in (HOME, IN_CELL):
        return Move(card, FOUNDATION if onto == HOME else CELL)
    end: tuple[Card, ...] = () if onto == FOOT else (CARDS[onto],)
    return Move(card, COLUMNS[[column[-1:] for column in position.columns].index(end)])
