"""The yardstick for the hint: fixed rules, and no look-ahead.

Every card move here is one that these rules never take back, so only drawing could go on for ever.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import cast

from ...cards import KING
from ...moves import DRAW, FOUNDATION, Move
from ...view import View
from .rules import COLUMNS, Klondike, KlondikePosition


def choose(view: View[KlondikePosition]) -> Move | None:
    """The first card move that the rules below offer; else draw, until a whole pass is in vain."""
    position = view.position
    if move := card_move(position):
        return move
    return DRAW if position.can_draw and not _ends_fruitless_pass(view) else None


def card_move(position: KlondikePosition) -> Move | None:
    return next(_card_moves(position), None)


def _card_moves(position: KlondikePosition) -> Iterator[Move]:
    """Send a card up; else move a whole run, deepest column first; else build from the waste."""
    columns, waste_top = position.columns, position.waste[-1:]
    for card in (*(up[-1] for _, up in columns if up), *waste_top):
        if position.can_go_up(card):
            yield Move(card, FOUNDATION)
    deepest_first = sorted(columns, key=lambda column: -len(column.down))
    leaders = (up[0] for down, up in deepest_first if up and (down or up[0].rank != KING))
    for card in (*leaders, *waste_top):
        for name, column in zip(COLUMNS, columns, strict=True):
            if column.accepts(card):
                yield Move(card, name)


def _ends_fruitless_pass(view: View[KlondikePosition]) -> bool:
    position = view.position
    draws = sum(1 for _ in takewhile(lambda move: move == DRAW, reversed(view.since)))
    cards_turned = (draws - 1) * cast("Klondike", view.game).draw  # one draw was the turnover
    return not position.stock and cards_turned >= len(position.waste)
