"""Sets of cards as integers. The package's docstring draws the encoding."""

from collections.abc import Iterable, Iterator
from functools import cache

from ...cards import ACE, DECK, HEARTS, KING, SPADES, Card
from ..position import OTHER_COLOUR, TWIN_SUIT


def _index(card: Card) -> int:
    pair = (card.rank + card.red) % 2
    return 4 * (card.rank - 1) + 2 * pair + (card.suit in (HEARTS, SPADES))


INDEX = {card: _index(card) for card in DECK}
CARD = sorted(DECK, key=_index)
BIT = [1 << index for index in range(len(DECK))]


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[INDEX[card]] for card in cards)


def indices(cards: int) -> Iterator[int]:
    while cards:
        index = cards.bit_length() - 1
        cards ^= 1 << index
        yield index


WIDTH = len(DECK)
ALL = mask(DECK)
ACES = mask(card for card in DECK if card.rank == ACE)
KINGS = mask(card for card in DECK if card.rank == KING)
FIRST_TWINS = ALL // 0b11
"""The lower bit of every pair: 0101…01."""

RANK = 4
"""Shifting left by this turns a card into one that it can lie on."""

_LOWER_PAIRS = ALL // 0b1111 * 0b0011
_UPPER_PAIRS = ALL ^ _LOWER_PAIRS

EMPTY_COLUMN = 1 << WIDTH
"""The unit in which `room` counts empty columns."""

OFFERS = [1 << (index & ~1) for index in range(WIDTH)]
"""What each card adds to `room` by lying face up in a column."""

TAKES = [min(place << RANK, EMPTY_COLUMN) for place in OFFERS]
"""What each card takes from `room` by being built on another, or put in an empty column."""


def pairs(cards: int) -> int:
    """The cards and their twins. Of a `room`, the pairs that have a card uncovered."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


def fitting(room: int) -> int:
    """The cards that have somewhere to be built."""
    return pairs(room) >> RANK | (KINGS if room >= EMPTY_COLUMN else 0)


def following(cards: int) -> int:
    """The next higher card of each card's suit. Its pair is the other one of its rank."""
    return (cards & _LOWER_PAIRS) << RANK + 2 | (cards & _UPPER_PAIRS) << RANK - 2


def preceding(cards: int) -> int:
    """The next lower card of each card's suit."""
    return (cards & _LOWER_PAIRS) >> RANK - 2 | (cards & _UPPER_PAIRS) >> RANK + 2


def on_foundations(heights: Iterable[int]) -> int:
    return mask(
        Card(rank, suit) for suit, height in enumerate(heights) for rank in range(ACE, height + 1)
    )


_SUITS = [mask(card for card in DECK if card.suit == suit) for suit in range(4)]


@cache  # The foundations have at most 14 ** 4 states.
def frontier(up: int) -> tuple[int, int, int]:
    """The cards that go up next, the safe ones among them, and the tops that are not safe.

    A card is safe when all that could lie on it can go up instead, and so can all that could lie
    on those. Blake and Gent prove that it loses no win to send such a card up from a column at
    once, and never to take one back.
    """
    heights = [(up & suit).bit_count() for suit in _SUITS]
    ready = (following(up) | ACES) & ALL & ~up
    safe = unsafe_tops = 0
    for suit, height in enumerate(heights):
        one, other = OTHER_COLOUR[suit]
        safe_rank = min(heights[one] + 2, heights[other] + 2, heights[TWIN_SUIT[suit]] + 3)
        if height < safe_rank:
            safe |= ready & _SUITS[suit]
        elif height > safe_rank:
            unsafe_tops |= BIT[(up & _SUITS[suit]).bit_length() - 1]
    return ready, safe, unsafe_tops
