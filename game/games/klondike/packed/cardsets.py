"""Sets of cards as integers, so that one operation asks a question of all 52.

A single card is a set of one. The package's docstring draws the encoding.
"""

from collections.abc import Iterable, Iterator

from ....cards import ACE, DECK, HEARTS, KING, SPADES, Card


def _index(card: Card) -> int:
    pair = (card.rank + card.red) % 2
    return 4 * (card.rank - 1) + 2 * pair + (card.suit in (HEARTS, SPADES))


WIDTH = len(DECK)
INDEX = {card: _index(card) for card in DECK}
BIT = {card: 1 << index for card, index in INDEX.items()}
CARD_AT = sorted(DECK, key=_index)
BIT_AT = [1 << index for index in range(WIDTH)]


def set_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


RANK = 4
"""The bits of one rank."""

ALL = set_of(DECK)
ACES = 0b1111
TWOS = ACES << RANK
KINGS = ACES << RANK * (KING - ACE)
FIRST_TWINS = ALL // 0b11
"""The lower bit of every pair: 0101…01."""
SUITS = tuple(set_of(card for card in DECK if card.suit == suit) for suit in range(4))

_BLACK = set_of(card for card in DECK if not card.red)
_LOWER_PAIRS = ALL // ACES * 0b0011
_UPPER_PAIRS = ALL ^ _LOWER_PAIRS
_UP_TO_THREES = (1 << 3 * RANK) - 1


def index_of(card: int) -> int:
    return (card - 1).bit_count()


def card_of(card: int) -> Card:
    return CARD_AT[index_of(card)]


def indices(cards: int) -> Iterator[int]:
    while cards:
        index = cards.bit_length() - 1
        cards ^= 1 << index
        yield index


def lowest(cards: int) -> int:
    """One card of the lowest rank. At every rank, black comes before red."""
    card = cards & -cards
    black = cards & _BLACK & pairs(card & _LOWER_PAIRS) * 0b101  # both pairs of the card's rank
    return black & -black or card


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def pairs(cards: int) -> int:
    """The cards and their twins. Of a room, the pairs that have a card uncovered."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


def parents(cards: int) -> int:
    return pairs(cards) << RANK & ALL


def children(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11 >> RANK  # `pairs`, without a call


def next_in_suit(cards: int) -> int:
    """One rank higher, where the suit's pair is on the other side."""
    return ((cards & _LOWER_PAIRS) << RANK + 2 | (cards & _UPPER_PAIRS) << RANK - 2) & ALL


def previous_in_suit(cards: int) -> int:
    return (cards & _LOWER_PAIRS) >> RANK - 2 | (cards & _UPPER_PAIRS) >> RANK + 2


def higher_in_suit(cards: int) -> int:
    """The cards that cannot go home before one of these has."""
    higher = next_in_suit(cards) | cards << 2 * RANK
    higher |= higher << 2 * RANK
    higher |= higher << 4 * RANK
    return (higher | higher << 8 * RANK) & ALL


def home_cards(heights: Iterable[int]) -> int:
    """The cards on foundations of these heights."""
    return sum(suit & (1 << RANK * height) - 1 for suit, height in zip(SUITS, heights, strict=True))


def ready_cards(home: int) -> int:
    return (next_in_suit(home) | ACES) & ~home


def top_cards(home: int) -> int:
    """The last card of each foundation."""
    return home & ~previous_in_suit(home)


def surplus_cards(home: int) -> int:
    """The cards whose children can go home instead of lying on them, and so can theirs.

    Blake and Gent prove that it loses no win to send such a card home from a column at once, and
    never to take it back. The solver does so.
    """
    children_can_go_home = next_in_suit(parents(home & twins(home)))
    return (children_can_go_home | ACES | TWOS) & _twin_keeps_up(home)


def safe_cards(home: int) -> int:
    """The surplus cards that a person would send home unasked: their children are there already.

    Twos count as well, since an ace never needs to lie on one.
    """
    return (parents(home & twins(home)) | ACES | TWOS) & _twin_keeps_up(home)


def _twin_keeps_up(home: int) -> int:
    """The cards at most three ranks above their twin's foundation."""
    return next_in_suit(twins(home)) << 2 * RANK & ALL | _UP_TO_THREES
