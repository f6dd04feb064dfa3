"""What the hint knows of a position, and the steps that change it.

The solver knows the card under each base. The hint knows only how many there are, so its search
stops at an *end*: a state in which an unseen card is about to show, or which is as good as won.
Its talon holds only the cards seen, and a king with nothing under it counts as built.

The trainer compiles this module, `features` and `search` with Numba. So they keep to integers,
tuples and lists, and their records have no methods.
"""

from functools import lru_cache
from typing import NamedTuple

from ....cards import UNSEEN
from ..packed.cardsets import ACES, ALL, BIT, KINGS, TWOS, lowest, safe_cards
from ..packed.room import laid_out, open_steps, room_of, tops_in_pass
from ..rules import Klondike, KlondikePosition

COLUMN_COUNT = 7
UNLIMITED = -1


class Given(NamedTuple):
    """What a search takes as given: it stays the same until a card shows."""

    draw: int
    order: tuple[int, ...]
    """The talon as it was, card by card. Zeros and cards since played are skipped."""
    depths: tuple[int, ...]
    """`depths[n]` holds the bases that lay on n face-down cards, for n from 1."""
    covering: int
    """All those bases."""
    face_down: int
    undrawn: int
    """How many stock cards were unseen."""
    unseen: int


class SeenState(NamedTuple):
    face_up: int
    bases: int
    home: int
    talon: int
    waste: int
    """How many cards the waste holds; 0 also where that number makes no difference."""
    turnovers: int
    undrawn: int


def stock_is_free(given: Given, state: SeenState) -> bool:
    return given.draw == 1 and state.turnovers == UNLIMITED


def talon_in_order(given: Given, state: SeenState) -> list[int]:
    talon = state.talon
    return [card for card in given.order if card & talon]


def room_in(given: Given, state: SeenState) -> int:
    turning_up = (given.covering & ~state.bases).bit_count()
    return room_of(state.face_up, state.bases, COLUMN_COUNT - turning_up)


def in_this_pass(given: Given, state: SeenState, talon: list[int], waste: int) -> int:
    """The seen cards that come to the top, from a waste of this size until the stock runs out."""
    return tops_in_pass(talon, waste, given.draw, not state.undrawn and waste <= len(talon))


def within_reach(given: Given, state: SeenState) -> int:
    """The cards that can be brought to the top of the waste without showing a new one."""
    if stock_is_free(given, state) and not state.undrawn:
        return state.talon
    talon = talon_in_order(given, state)
    reached = in_this_pass(given, state, talon, state.waste)
    if state.waste and state.turnovers and not state.undrawn:
        reached |= in_this_pass(given, state, talon, 0)
    return reached


def legal_steps(given: Given, state: SeenState) -> tuple[int, int]:
    """The cards that can go home, and those that can go onto a column."""
    room, reach = room_in(given, state), within_reach(given, state)
    homes, builds = open_steps(state.face_up, state.bases, state.home, room, reach)
    return homes, builds & ~(state.home & (ACES | TWOS))  # Those are safe, so never needed back.


def forced(given: Given, state: SeenState, can_go_home: int) -> int:
    """A card that loses nothing by going home now, or 0."""
    if not can_go_home:
        return 0
    safe = can_go_home & safe_cards(state.home)
    if safe & state.face_up:
        return lowest(safe & state.face_up)
    if safe and stock_is_free(given, state):
        for card in given.order:
            if card & safe:
                return card
    return 0


def after_step(given: Given, state: SeenState, card: int, goes_home: bool) -> SeenState:
    face_up, bases, home, talon, waste, turnovers, undrawn = state
    if card & talon and not stock_is_free(given, state):
        cards = talon_in_order(given, state)
        if turnovers > 0 and not card & in_this_pass(given, state, cards, waste):
            turnovers -= 1
        waste = cards.index(card)
    elif card & talon and undrawn:
        waste -= 1
    face_up, home = (face_up & ~card, home | card) if goes_home else (face_up | card, home & ~card)
    state = SeenState(face_up, bases & ~card, home, talon & ~card, waste, turnovers, undrawn)
    return normalised(given, state) if card & talon else state


def after_draw(given: Given, state: SeenState) -> SeenState:
    """The end at which unseen stock cards are on their way to the waste."""
    face_up, bases, home, talon, waste, turnovers, undrawn = state
    count = min(given.draw, undrawn)
    return SeenState(face_up, bases, home, talon, waste + count, turnovers, undrawn - count)


def normalised(given: Given, state: SeenState) -> SeenState:
    """With passes to spare, a waste that is in step with the next pass is as good as none."""
    face_up, bases, home, talon, waste, turnovers, undrawn = state
    in_step = waste % given.draw == 0 or waste == talon.bit_count()
    if in_step and turnovers == UNLIMITED and not undrawn:
        return SeenState(face_up, bases, home, talon, 0, turnovers, undrawn)
    return state


def shows_a_card(given: Given, state: SeenState) -> bool:
    return given.covering & ~state.bases != 0 or state.undrawn != given.undrawn


def cards_under(given: Given, bases: int) -> int:
    count = 0
    if bases:
        for depth, at_depth in enumerate(given.depths):
            if at_depth & bases:
                count += depth * (at_depth & bases).bit_count()
    return count


def turned_up(given: Given, end: SeenState, card: int) -> tuple[Given, SeenState]:
    """What follows an end that uncovered a face-down card, if it proves to be this one."""
    left = given.covering & ~end.bases
    level = cards_under(given, left) - 1
    old = given.depths
    depths = (
        0,
        old[1] & ~left | (card if level == 1 else 0),
        old[2] & ~left | (card if level == 2 else 0),
        old[3] & ~left | (card if level == 3 else 0),
        old[4] & ~left | (card if level == 4 else 0),
        old[5] & ~left | (card if level == 5 else 0),
        old[6] & ~left,
    )
    covering = given.covering & ~left | (card if level else 0)
    bases = end.bases | (card if level else card & ~KINGS)
    face_down, unseen = given.face_down - 1, given.unseen & ~card
    face_up, _, home, talon, waste, turnovers, undrawn = end
    return (
        Given(given.draw, given.order, depths, covering, face_down, given.undrawn, unseen),
        SeenState(face_up | card, bases, home, talon, waste, turnovers, undrawn),
    )


REMEMBERED_POSITIONS = 1024


def pack(game: Klondike, position: KlondikePosition) -> tuple[Given, SeenState]:
    """Face-down cards are only counted, in an open deal too.

    A game that was joined late may have unseen cards anywhere in the talon. Then a stock that has
    one counts as all unseen, and so do the waste's if another pass can bring them back.
    """
    columns, _, waste, stock, turnovers_left, _ = position
    unread = len(waste) - waste[::-1].index(UNSEEN) if UNSEEN in waste else 0
    waste, undrawn = waste[unread:], 0 if turnovers_left == 0 else unread
    if UNSEEN in stock:
        stock, undrawn = (), undrawn + len(stock)
    order = tuple(map(BIT.__getitem__, waste + stock))
    if game.stock_is_free and not undrawn:
        # Any order will do, so each card's place is the draws to it. The 0 is the empty waste.
        ring = (0, *order)
        order = ring[len(waste) :] + ring[: len(waste)]

    depths = [0] * COLUMN_COUNT
    for down, run in columns:
        if down:
            depths[len(down)] |= BIT[run[0]]
    covering = sum(depths)
    face_up, bases, home = laid_out(position)
    bases &= covering | ~KINGS

    unseen = ALL & ~(face_up | home | sum(order))
    given = Given(game.draw, order, tuple(depths), covering, position.face_down, undrawn, unseen)
    turnovers = UNLIMITED if turnovers_left is None else turnovers_left
    state = SeenState(face_up, bases, home, sum(order), len(waste), turnovers, undrawn)
    return given, normalised(given, state)


@lru_cache(REMEMBERED_POSITIONS)
def state_of(game: Klondike, position: KlondikePosition) -> SeenState:
    """Positions that differ only by hops and by harmless draws have the same state."""
    return pack(game, position)[1]
