"""Sets of cards as integers, so that one operation asks a question of all 52.

    bit   51 50 49 48  ...   7  6  5  4   3  2  1  0
    card  K♥ K♦ K♠ K♣  ...  2♥ 2♦ 2♠ 2♣  A♥ A♦ A♠ A♣

A single card is a set of one. Two cards of one rank and colour are *twins*, and a *pair* set holds
both twins or neither. A card's *parents* are the pair that it can lie on in a column.
"""

from collections.abc import Iterable

from ...cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, Card

RANK_BITS = 4
EVERY_CARD = (1 << 52) - 1
ACES = 0b1111
TWOS = ACES << RANK_BITS
KINGS = ACES << 12 * RANK_BITS
ONE_SUIT = EVERY_CARD // ACES
FIRST_TWINS = ONE_SUIT * 0b0101
SECOND_TWINS = ONE_SUIT * 0b1010
BLACK = ONE_SUIT * 0b0011
RED = ONE_SUIT * 0b1100

_IN_BIT_ORDER = tuple(
    Card(rank, suit) for rank in range(ACE, KING + 1) for suit in (CLUBS, SPADES, DIAMONDS, HEARTS)
)
BIT = {card: 1 << index for index, card in enumerate(_IN_BIT_ORDER)}


def set_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def foundation_cards(heights: Iterable[int]) -> int:
    return sum(
        BIT[Card(ACE, suit)] * ONE_SUIT & (1 << RANK_BITS * height) - 1
        for suit, height in enumerate(heights)
    )


def card_of(single: int) -> Card:
    return _IN_BIT_ORDER[single.bit_length() - 1]


def lowest(cards: int) -> int:
    return cards & -cards


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | (cards & SECOND_TWINS) >> 1


def above(pairs: int) -> int:
    """The pairs on which these can lie."""
    return ((pairs & BLACK) << 6 | (pairs & RED) << 2) & EVERY_CARD


def below(pairs: int) -> int:
    """The pairs that can lie on these."""
    return (pairs & BLACK) >> 2 | (pairs & RED) >> 6


def children(cards: int) -> int:
    """The pairs that have at least one parent among the cards."""
    return below(cards | twins(cards))


def next_up(home: int) -> int:
    """The card that each foundation takes next."""
    return (home << RANK_BITS | ACES) & EVERY_CARD & ~home


def higher_in_suit(cards: int) -> int:
    """The cards that cannot go to a foundation before one of these has."""
    higher = cards << RANK_BITS & EVERY_CARD
    higher |= higher << RANK_BITS & EVERY_CARD
    higher |= higher << 2 * RANK_BITS & EVERY_CARD
    higher |= higher << 4 * RANK_BITS & EVERY_CARD
    return higher | higher << 8 * RANK_BITS & EVERY_CARD


def safe_cards(home: int) -> int:
    """`Position.is_safe`, for every card at once."""
    children_are_home = above(home & twins(home))
    twin_keeps_up = twins(home) << 3 * RANK_BITS | (1 << 3 * RANK_BITS) - 1
    return ACES | TWOS | children_are_home & twin_keeps_up
