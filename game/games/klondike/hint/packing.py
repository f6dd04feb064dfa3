"""From a position to what the search works on."""

from functools import lru_cache

from ....cards import UNSEEN
from ..packed.board import laid_out
from ..packed.cardsets import ALL, BIT, KINGS
from ..rules import Klondike, KlondikePosition
from .state import COLUMN_COUNT, UNLIMITED, Given, SeenState, normalised

REMEMBERED_POSITIONS = 1024


def pack(game: Klondike, position: KlondikePosition) -> tuple[Given, SeenState]:
    """Face-down cards are only counted, in an open deal too."""
    columns, _, waste, stock, turnovers_left = position
    undrawn = stock.count(UNSEEN)
    order = tuple(map(BIT.__getitem__, waste + stock[: len(stock) - undrawn]))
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
