"""From a position to the scene and the table that the search works on."""

from functools import lru_cache

from ...cards import KING, UNSEEN
from ..position import Position
from ..rules import Klondike
from .cardsets import BIT, EVERY_CARD, foundation_cards, set_of
from .table import COLUMN_COUNT, UNLIMITED, Scene, Table, normalised

REMEMBERED_POSITIONS = 1024


def read(game: Klondike, position: Position) -> tuple[Scene, Table]:
    """Face-down cards are only counted, in an open deal too."""
    columns, heights, waste, stock, turnovers_left = position
    undrawn = stock.count(UNSEEN)
    pile = waste + stock[: len(stock) - undrawn]
    if game.stock_is_free and not undrawn:
        pile = waste[-1:] + stock + waste[:-1]  # any order will do, so the nearest come first

    up = bases = 0
    depths = [0] * COLUMN_COUNT
    for down, run in columns:
        up |= set_of(run)
        if down:
            depths[len(down)] |= BIT[run[0]]
        if down or (run and run[0].rank != KING):
            bases |= BIT[run[0]]

    order = tuple(map(BIT.__getitem__, pile))
    home, in_pile = foundation_cards(heights), sum(order)
    unseen = EVERY_CARD & ~(up | home | in_pile)
    scene = Scene(game.draw, order, tuple(depths), sum(depths), position.face_down, undrawn, unseen)
    turnovers = UNLIMITED if turnovers_left is None else turnovers_left
    return scene, normalised(scene, Table(up, bases, home, in_pile, len(waste), turnovers, undrawn))


@lru_cache(REMEMBERED_POSITIONS)
def table_of(game: Klondike, position: Position) -> Table:
    """Positions that differ only by hops and by harmless draws have the same table."""
    return read(game, position)[1]
