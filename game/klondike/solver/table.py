"""A position as a packed state, and the steps that lead from one state to the next."""

from itertools import pairwise
from typing import NamedTuple

from ..position import Position
from .bits import (
    ALL,
    BIT,
    EMPTY_COLUMN,
    INDEX,
    OFFERS,
    TAKES,
    WIDTH,
    fitting,
    frontier,
    mask,
    on_foundations,
    pairs,
    preceding,
)
from .talon import Talon, talon_of

UP = 64
"""A step is one byte: a card's index, plus `UP` if it goes to its foundation."""

_AS_TRAIL = [bytes([step]) for step in range(UP + WIDTH)]


class State(NamedTuple):
    dealt: int
    bases: int
    talon: Talon
    up: int
    room: int
    trail: bytes
    """The steps that led here."""


class Table:
    """What never changes during a search: which card was dealt on which.

    The `loose` cards make an easier game (see `refuting`). They take no part in `room`.
    """

    def __init__(self, position: Position, draw: int, loose: int = 0) -> None:
        self.loose = loose
        self.stock_is_free = draw == 1 and position.turnovers_left is None
        self.offers = [0 if place & loose else place for place in OFFERS]
        self.takes = [0 if place & loose else place for place in TAKES]

        self.piles = [
            [INDEX[card] for card in (*down, up[0])] for down, up in position.columns if up
        ]
        """The dealt cards of each column, from the bottom up."""
        self.bottoms = sum(BIT[pile[0]] for pile in self.piles)
        self.beneath = [0] * WIDTH
        self.uncovers = [EMPTY_COLUMN] * WIDTH
        """What each dealt card adds to `room` by leaving."""
        for pile in self.piles:
            for lower, upper in pairwise(pile):
                self.beneath[upper], self.uncovers[upper] = BIT[lower], self.offers[lower]

        room = EMPTY_COLUMN * (len(position.columns) - len(self.piles))
        for _, run in position.columns:
            room += sum(self.offers[INDEX[card]] for card in run)
            room -= sum(self.takes[INDEX[card]] for card in run[1:])
        order = bytes(INDEX[card] for card in position.waste + position.stock)
        self.start = State(
            dealt=sum(BIT[card] for pile in self.piles for card in pile),
            bases=mask(run[0] for _, run in position.columns if run),
            talon=talon_of(order, len(position.waste), position.turnovers_left, draw),
            up=on_foundations(position.foundations),
            room=room,
            trail=b"",
        )

    def after(self, state: State, step: int) -> State:
        """The state after a legal step."""
        dealt, bases, talon, up, room, trail = state
        card = step % UP
        bit = BIT[card]
        if bit & bases:
            dealt ^= bit
            bases ^= bit | self.beneath[card]
            room += self.uncovers[card] - self.offers[card]
        elif bit & talon.cards:
            talon = talon.without(card)
        elif bit & up:
            up ^= bit
        else:
            room += self.takes[card] - self.offers[card]
        if step >= UP:
            up |= bit
        else:
            room += self.offers[card] - self.takes[card]
        return State(dealt, bases, talon, up, room, trail + _AS_TRAIL[step])


def legal_steps(state: State) -> int:
    """Every step that the real game allows, as a set of bits."""
    dealt, bases, talon, up, room, _ = state
    face_up = bases | (ALL ^ dealt ^ talon.cards ^ up)
    rising = frontier(up)[0] & (talon.reach | face_up & pairs(room))
    tops = up & ~preceding(up)
    return rising << UP | fitting(room) & (talon.reach | bases | tops)


class Visited(dict[int, int]):
    """For each way the cards have lain, all the talon's choices that have come with it."""

    def admit(self, state: State) -> bool:
        """Whether the state offers anything new; if so, it is now on record.

        A win from a state that is turned away takes some talon card first. An admitted state
        can take the same card, with the same steps before and after.
        """
        dealt, _, talon, up, _, _ = state
        key = up << WIDTH | dealt | talon.cards
        known = self.get(key)
        if known is None:
            self[key] = talon.choices
        elif talon.choices & ~known:
            self[key] = talon.choices | known
        else:
            return False
        return True
