"""The room in the columns, the talon's reach, and the steps that these allow."""

from ..rules import KlondikePosition
from .cardsets import (
    BIT,
    FIRST_TWINS,
    KINGS,
    RANK,
    WIDTH,
    children,
    home_cards,
    pairs,
    ready_cards,
    set_of,
    top_cards,
)

EMPTY_COLUMN = 1 << WIDTH
"""The unit in which a room counts empty columns."""


def laid_out(position: KlondikePosition) -> tuple[int, int, int]:
    """The face-up cards of the columns, the bases among them, and the cards that are home."""
    face_up = bases = 0
    for _, run in position.columns:
        if run:
            face_up |= set_of(run)
            bases |= BIT[run[0]]
    return face_up, bases, home_cards(position.foundations)


def room_offered(cards: int) -> int:
    """What cards add to the room by lying face up in the columns."""
    return (cards & FIRST_TWINS) + (cards >> 1 & FIRST_TWINS)


def room_taken(cards: int) -> int:
    """What cards take from the room by being built: a parent each, or an empty column."""
    kings = cards & KINGS
    return (room_offered(cards ^ kings) << RANK) + EMPTY_COLUMN * kings.bit_count()


def room_of(face_up: int, bases: int, columns: int) -> int:
    """The room that these cards leave in so many columns."""
    without_a_base = columns - bases.bit_count()
    return EMPTY_COLUMN * without_a_base + room_offered(face_up) - room_taken(face_up & ~bases)


def fitting(room: int) -> int:
    """The cards that have somewhere to be built."""
    return children(room) | (KINGS if room >= EMPTY_COLUMN else 0)


def tops_in_pass(talon: list[int], turned: int, draw: int, to_its_end: bool) -> int:
    """The cards that come to the top of a waste of `turned` cards, until the stock runs out.

    The last draw may be a short one, so it always shows the last card, if the talon is known
    `to_its_end`.
    """
    tops = sum(talon[(turned or draw) - 1 :: draw])
    return tops | talon[-1] if to_its_end and len(talon) else tops


def open_steps(face_up: int, bases: int, home: int, room: int, reach: int) -> tuple[int, int]:
    """The cards that can go home, and those that can be built. `reach` is the talon's share.

    A covered card can go home if its twin is uncovered: its cover hops over first.
    """
    return (
        ready_cards(home) & (reach | face_up & pairs(room)),
        fitting(room) & (reach | bases | top_cards(home)),
    )
