"""The network that scores the end of a streak on the peaks, and what it is told about that.

A feature belongs to one of the 13 ranks, or to the table as a whole.
A board is a mask here: bit n is set while place n holds a card.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from ....network import Design, Features, Traits, Weights, load_weights
from ...streaks.hint.network import (
    COARSE,
    FINE,
    StreakNetwork,
    add_amounts,
    add_stock,
    add_supply,
    design_on_ranks,
    gap_between,
)
from ...streaks.hint.sight import MOST_GLIMPSED, RANKS, UNKNOWN, Sight, Streak
from ...streaks.rules import StreakGame
from ..rules import BENEATH, COVERS, PEAKS, PLACES, ROWS, STOCK_SIZE, TriPeaks

NEAR = 3
"""Gaps between ranks are told apart only below this."""

_MIRROR = tuple(place for row in ROWS for place in reversed(row))
_LEFT_HALF = [place for place in PLACES if place <= _MIRROR[place]]
_COVER_MASKS, _PILES = PEAKS.cover_masks, PEAKS.piles
_DEPTHS = sorted({PEAKS.buried_under(place) for place in PLACES if COVERS[place]})

# A covered card has two covers. Seen from one of them, the other is:
_GONE, _UNCOVERED, _COVERED = _PARTNER_STATES = "gone", "uncovered", "covered"

_ROLES = [
    (place, partners)
    for place in _LEFT_HALF
    for partners in product(_PARTNER_STATES, repeat=len(BENEATH[place]))
]


def _of_role(role: tuple[int, tuple[str, ...]]) -> Traits:
    place, partners = role
    row = next(index for index, places in enumerate(ROWS) if place in places)
    return {
        "card": 1,
        "cards_beneath": PEAKS.buried_under(place) / 4,
        **{f"partner_{state}": partners.count(state) for state in _PARTNER_STATES},
        f"row_{row}": COARSE,
        "_".join(["partners", *sorted(partners)]): FINE,
        f"place_{place}": FINE,
    }


def _of_glimpse(glimpse: tuple[bool, int]) -> Traits:
    is_top, count = glimpse
    name = "glimpse_at_end" if is_top else "glimpse_on_the_way"
    return {name: 1, f"{name}_of_more": count - 1}


def _of_pair(pair: tuple[int, int]) -> Traits:
    gap, cards_beneath = pair
    return {f"pair_gap_{gap}": COARSE, f"pair_gap_{gap}_beneath": COARSE * cards_beneath / 4}


OF_RANKS, OF_TABLE = Features(), Features()

SUPPLY = add_supply(OF_RANKS)
KNOWN_CARD = OF_RANKS.add(_ROLES, _of_role)
"""An uncovered card of the rank, by its role: its place, and what else covers the cards below."""
GLIMPSE = OF_RANKS.add(product((False, True), range(1, MOST_GLIMPSED + 1)), _of_glimpse)
"""Whether the streak ends on the rank, and how many unknown cards might have played on it."""
PAIR = OF_RANKS.add(product(range(NEAR), _DEPTHS), _of_pair)
"""One of two uncovered cards that lie on the same card, and may come into the same streak. By the
gap between their ranks, and how many cards lie under the one that they cover."""

STOCK = add_stock(OF_TABLE, STOCK_SIZE)
UNKNOWN_CARD = OF_TABLE.add(_ROLES, _of_role)
"""A card that the streak turns up, by its role."""
CARDS_LEFT = add_amounts(OF_TABLE, "left", len(PLACES), ramps=8)
CARDS_COVERED = add_amounts(OF_TABLE, "covered", ROWS[-1].start, ramps=5)
BURIED = OF_TABLE.add(
    ((place, depth + 1) for place in _LEFT_HALF for depth in range(_PILES[place].bit_count())),
    lambda buried: {f"buried_at_{buried[0]}": FINE, f"buried_under_{buried[1]}": FINE},
)


class Free(NamedTuple):
    """An uncovered place, and its feature if the card there is known or unknown."""

    place: int
    known: int
    unknown: int


class Pair(NamedTuple):
    """Two uncovered places on the same card, and how many lie under that."""

    left: int
    right: int
    cards_beneath: int


class Shape(NamedTuple):
    """All that follows from the board alone."""

    free: tuple[Free, ...]
    pairs: tuple[Pair, ...]
    features: tuple[int, ...]


_PAIRS = {
    place: Pair(covers[0], covers[1], PEAKS.buried_under(place))
    for place, covers in enumerate(COVERS)
    if covers
}
"""By the place that they cover."""


@cache
def shape_of(board: int) -> Shape:
    held = [place for place in PLACES if board >> place & 1]
    covered = [place for place in held if board & _COVER_MASKS[place]]
    buried = (
        BURIED[min(place, _MIRROR[place]), (board & _PILES[place]).bit_count()] for place in covered
    )
    return Shape(
        free=tuple(_free(board, place) for place in held if place not in covered),
        pairs=tuple(
            _PAIRS[place] for place in covered if board & _PILES[place] == _COVER_MASKS[place]
        ),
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


def design(wraps: bool) -> Design:
    return design_on_ranks(OF_RANKS, OF_TABLE, wraps=wraps)


class TriPeaksNetwork(StreakNetwork):
    def __init__(self, weights: Weights, *, wraps: bool) -> None:
        super().__init__(design(wraps), weights, SUPPLY, STOCK)
        self._board_rows = lru_cache(maxsize=256)(self._sum_board)

    def log_odds(self, sight: Sight, streak: Streak) -> float:
        network, unseen, wraps = self._network, sight.to_come, sight.game.wraps
        rows = self._board_rows(streak.board) + self._supply_rows(unseen, sight.stock)
        shape, uncovered = shape_of(streak.board), [0] * RANKS
        for place, known, unknown in shape.free:
            rank = sight.ranks[place]
            if rank == UNKNOWN:
                rows += network.table_row(unknown)
            else:
                rows += network.site_row(known, rank)
                rows += self._added_to_supply(rank, unseen[rank], uncovered[rank])
                uncovered[rank] += 1
        for left, right, cards_beneath in shape.pairs:
            one, other = sight.ranks[left], sight.ranks[right]
            if UNKNOWN not in (one, other) and (gap := gap_between(one, other, wraps)) < NEAR:
                pair = PAIR[gap, cards_beneath]
                rows += network.site_row(pair, one) + network.site_row(pair, other)
        for rank, count in streak.glimpses:
            rows += network.site_row(GLIMPSE[rank == streak.top, count], rank)
        return network.log_odds(rows)

    def _sum_board(self, board: int) -> int:
        return sum(map(self._network.table_row, shape_of(board).features))


@cache
def trained(game: StreakGame) -> TriPeaksNetwork:
    weights = load_weights(TriPeaks, "wrap" if game.wraps else "nowrap", design(game.wraps))
    return TriPeaksNetwork(weights, wraps=game.wraps)
