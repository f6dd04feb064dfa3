"""What the network is told about the end of a run. The trainer shares this numbering.

A *rank feature* belongs to one of the 13 ranks; a *table feature* to the position as a whole.
A board is a mask here: bit n is set while place n holds a card.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple, TypeVar

from ..position import BENEATH, COVERS, PLACES, ROWS, STOCK_SIZE

K = TypeVar("K")

MOST_GLIMPSED = 3
"""Of the unknown cards that a run has turned up, so many are counted."""

_MIRROR = tuple(place for row in ROWS for place in reversed(row))
_LEFT_HALF = [place for place in PLACES if place <= _MIRROR[place]]
_COVER_MASKS = tuple(sum(1 << cover for cover in covers) for covers in COVERS)

# A covered card has two covers. Seen from one of them, the other is:
_GONE, _UNCOVERED, _COVERED = PARTNER_STATES = range(3)

_ROLES = [
    (place, partners)
    for place in _LEFT_HALF
    for partners in product(PARTNER_STATES, repeat=len(BENEATH[place]))
]


def _pile_on(place: int) -> int:
    """All the places that must be cleared before this one."""
    mask = _COVER_MASKS[place]
    for cover in COVERS[place]:
        mask |= _pile_on(cover)
    return mask


PILES = tuple(map(_pile_on, PLACES))


def _numbered(names: list[str], kind: str, keys: Iterable[K]) -> dict[K, int]:
    """Adds a feature for each key to the names, and gives its place there."""
    numbers = {key: number for number, key in enumerate(keys, len(names))}
    names += (f"{kind}:{key}".replace(" ", "") for key in numbers)
    return numbers


_of_ranks: list[str] = []
SUPPLY = _numbered(_of_ranks, "supply", product(range(5), range(5)))
"""How many cards of the rank are unseen, and how many lie uncovered."""
KNOWN_CARD = _numbered(_of_ranks, "known_card", _ROLES)
"""An uncovered card of the rank, by its role: its place, and what else covers the cards below."""
GLIMPSE = _numbered(_of_ranks, "glimpse", product((False, True), range(1, MOST_GLIMPSED + 1)))
"""Whether the run ends on the rank, and how many unknown cards might have played on it."""

_of_table: list[str] = []
STOCK = _numbered(_of_table, "stock", range(STOCK_SIZE + 1))
UNKNOWN_CARD = _numbered(_of_table, "unknown_card", _ROLES)
"""A card that the run turns up, by its role."""
CARDS_LEFT = _numbered(_of_table, "cards_left", range(len(PLACES) + 1))
CARDS_COVERED = _numbered(_of_table, "cards_covered", range(ROWS[-1].start + 1))
BURIED = _numbered(
    _of_table,
    "buried",
    ((place, depth + 1) for place in _LEFT_HALF for depth in range(PILES[place].bit_count())),
)

RANK_FEATURES, TABLE_FEATURES = len(_of_ranks), len(_of_table)
FEATURE_NAMES = (*_of_ranks, *_of_table)


class Free(NamedTuple):
    """An uncovered place, and its feature if the card there is known or unknown."""

    place: int
    known: int
    unknown: int


class Shape(NamedTuple):
    """All that follows from the board alone."""

    free: tuple[Free, ...]
    features: tuple[int, ...]


@cache
def shape_of(board: int) -> Shape:
    held = [place for place in PLACES if board >> place & 1]
    covered = [place for place in held if board & _COVER_MASKS[place]]
    buried = (
        BURIED[min(place, _MIRROR[place]), (board & PILES[place]).bit_count()] for place in covered
    )
    return Shape(
        free=tuple(_free(board, place) for place in held if place not in covered),
        features=(CARDS_LEFT[len(held)], CARDS_COVERED[len(covered)], *buried),
    )


def _free(board: int, place: int) -> Free:
    partners = tuple(
        _GONE if not board >> other & 1 else _COVERED if board & _COVER_MASKS[other] else _UNCOVERED
        for below in BENEATH[place]
        for other in COVERS[below]
        if other != place
    )
    role = min((place, partners), (_MIRROR[place], partners[::-1]))
    return Free(place, KNOWN_CARD[role], UNKNOWN_CARD[role])
