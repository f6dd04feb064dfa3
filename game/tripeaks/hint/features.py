"""What the network is told about the end of a run.

A feature belongs to one of the 13 ranks, or to the table as a whole.
A board is a mask here: bit n is set while place n holds a card.
"""

from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from ...learning.design import Features, Traits
from ..position import BENEATH, COVERS, PLACES, ROWS, STOCK_SIZE

MOST_GLIMPSED = 3
"""Of the unknown cards that a run has turned up, so many are counted."""

_MIRROR = tuple(place for row in ROWS for place in reversed(row))
_LEFT_HALF = [place for place in PLACES if place <= _MIRROR[place]]
_COVER_MASKS = tuple(sum(1 << cover for cover in covers) for covers in COVERS)

# A covered card has two covers. Seen from one of them, the other is:
_GONE, _UNCOVERED, _COVERED = _PARTNER_STATES = "gone", "uncovered", "covered"

_COARSE, _FINE = 0.5, 0.3
"""The strength of a trait that fewer features share."""

_ROLES = [
    (place, partners)
    for place in _LEFT_HALF
    for partners in product(_PARTNER_STATES, repeat=len(BENEATH[place]))
]


def _pile_on(place: int) -> int:
    """All the places that must be cleared before this one."""
    mask = _COVER_MASKS[place]
    for cover in COVERS[place]:
        mask |= _pile_on(cover)
    return mask


PILES = tuple(map(_pile_on, PLACES))


def _of_role(role: tuple[int, tuple[str, ...]]) -> Traits:
    place, partners = role
    row = next(index for index, places in enumerate(ROWS) if place in places)
    return {
        "card": 1,
        "cards_beneath": sum(pile >> place & 1 for pile in PILES) / 4,
        **{f"partner_{state}": partners.count(state) for state in _PARTNER_STATES},
        f"row_{row}": _COARSE,
        "_".join(["partners", *sorted(partners)]): _FINE,
        f"place_{place}": _FINE,
    }


def _of_supply(supply: tuple[int, int]) -> Traits:
    unseen, uncovered = supply
    return {
        "unseen": unseen / 2 - 0.5,
        f"unseen_{unseen}": _COARSE,
        f"uncovered_{min(uncovered, 3)}": _COARSE * (uncovered > 0),
        f"unseen_{min(unseen, 3)}_uncovered_{min(uncovered, 2)}": _FINE,
    }


def _of_glimpse(glimpse: tuple[bool, int]) -> Traits:
    is_top, count = glimpse
    name = "glimpse_at_end" if is_top else "glimpse_on_the_way"
    return {name: 1, f"{name}_of_more": count - 1}


def _ramps(name: str, share: float, count: int) -> Traits:
    """A number from 0 to 1 as ramps that rise one after the other."""
    return {f"{name}_{at}": min(max(share * count - at, 0), 1) - 0.5 for at in range(count)}


def _of_stock(stock: int) -> Traits:
    share = stock / STOCK_SIZE
    return {"bias": 1, **_ramps("stock", share, 4), **_ramps("low_stock", sqrt(share), 8)}


def _amounts(name: str, most: int, ramps: int) -> dict[int, int]:
    return OF_TABLE.add(range(most + 1), lambda count: _ramps(name, sqrt(count / most), ramps))


OF_RANKS, OF_TABLE = Features(), Features()

SUPPLY = OF_RANKS.add(product(range(5), range(5)), _of_supply)
"""How many cards of the rank are unseen, and how many lie uncovered."""
KNOWN_CARD = OF_RANKS.add(_ROLES, _of_role)
"""An uncovered card of the rank, by its role: its place, and what else covers the cards below."""
GLIMPSE = OF_RANKS.add(product((False, True), range(1, MOST_GLIMPSED + 1)), _of_glimpse)
"""Whether the run ends on the rank, and how many unknown cards might have played on it."""

STOCK = OF_TABLE.add(range(STOCK_SIZE + 1), _of_stock)
UNKNOWN_CARD = OF_TABLE.add(_ROLES, _of_role)
"""A card that the run turns up, by its role."""
CARDS_LEFT = _amounts("left", len(PLACES), ramps=8)
CARDS_COVERED = _amounts("covered", ROWS[-1].start, ramps=5)
BURIED = OF_TABLE.add(
    ((place, depth + 1) for place in _LEFT_HALF for depth in range(PILES[place].bit_count())),
    lambda buried: {f"buried_at_{buried[0]}": _FINE, f"buried_under_{buried[1]}": _FINE},
)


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
