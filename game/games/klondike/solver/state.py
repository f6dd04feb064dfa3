"""A position as a packed state, and the steps that lead from one state to the next."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..packed.cardsets import ALL, BIT_AT, INDEX, WIDTH, ready_cards, surplus_cards, top_cards
from ..packed.room import EMPTY_COLUMN, laid_out, open_steps, room_of, room_offered, room_taken
from ..packed.steps import HOME
from ..rules import KlondikePosition
from .talon import Talon, talon_of

_AS_TRAIL = [bytes([step]) for step in range(HOME + WIDTH)]
_OFFERS = list(map(room_offered, BIT_AT))
_TAKES = list(map(room_taken, BIT_AT))


class State(NamedTuple):
    dealt: int
    bases: int
    talon: Talon
    home: int
    room: int
    trail: bytes
    """The steps that led here."""


class Piles:
    """What never changes during a search: which card was dealt on which.

    The `loose` cards make an easier game (see `loss_proof`). They take no part in `room`.
    """

    def __init__(self, position: KlondikePosition, draw: int, loose: int = 0) -> None:
        self.loose = loose
        self.stock_is_free = draw == 1 and position.turnovers_left is None
        self.offers = [place & ~loose for place in _OFFERS]
        self.takes = [place & ~loose for place in _TAKES]

        self.columns = [
            [INDEX[card] for card in (*down, up[0])] for down, up in position.columns if up
        ]
        """The dealt cards of each column, from the bottom up."""
        self.bottoms = sum(BIT_AT[column[0]] for column in self.columns)
        self.beneath = [0] * WIDTH
        self.uncovers = [EMPTY_COLUMN] * WIDTH
        """What each dealt card adds to `room` by leaving."""
        for column in self.columns:
            for lower, upper in pairwise(column):
                self.beneath[upper], self.uncovers[upper] = BIT_AT[lower], self.offers[lower]

        face_up, bases, home = laid_out(position)
        order = bytes(INDEX[card] for card in position.waste + position.stock)
        self.start = State(
            dealt=sum(BIT_AT[card] for column in self.columns for card in column),
            bases=bases,
            talon=talon_of(order, len(position.waste), position.turnovers_left, draw),
            home=home,
            room=room_of(face_up, bases, len(position.columns)) & ~loose,
            trail=b"",
        )

    def after(self, state: State, step: int) -> State:
        """The state after a legal step."""
        dealt, bases, talon, home, room, trail = state
        card = step % HOME
        bit = BIT_AT[card]
        if bit & bases:
            dealt ^= bit
            bases ^= bit | self.beneath[card]
            room += self.uncovers[card] - self.offers[card]
        elif bit & talon.cards:
            talon = talon.without(card)
        elif bit & home:
            home ^= bit
        else:
            room += self.takes[card] - self.offers[card]
        if step >= HOME:
            home |= bit
        else:
            room += self.offers[card] - self.takes[card]
        # Twice as fast as `State(...)`, on the search's hottest line.
        return tuple.__new__(State, (dealt, bases, talon, home, room, trail + _AS_TRAIL[step]))


def legal_steps(state: State) -> int:
    """Every step that the real game allows, as a set of bits."""
    dealt, bases, talon, home, room, _ = state
    face_up = bases | (ALL ^ dealt ^ talon.cards ^ home)
    homes, builds = open_steps(face_up, bases, home, room, talon.reach)
    return homes << HOME | builds


@cache  # The foundations have at most 14 ** 4 states.
def foundation_cards(home: int) -> tuple[int, int, int]:
    """The ready cards, the surplus ones among them, and the tops that may be wanted back."""
    ready, surplus = ready_cards(home), surplus_cards(home)
    return ready, ready & surplus, top_cards(home) & ~surplus


class Visited(dict[int, int]):
    """For each way the cards have lain, all the talon's choices that have come with it."""

    def admit(self, state: State) -> bool:
        """Whether the state offers anything new; if so, it is now on record.

        A win from a state that is turned away takes some talon card first. An admitted state
        can take the same card, with the same steps before and after.
        """
        dealt, _, talon, home, _, _ = state
        key = home << WIDTH | dealt | talon.cards
        known = self.get(key)
        if known is None:
            self[key] = talon.choices
        elif talon.choices & ~known:
            self[key] = talon.choices | known
        else:
            return False
        return True
