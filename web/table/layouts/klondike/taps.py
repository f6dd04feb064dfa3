"""Where a tapped Klondike card goes."""

from itertools import pairwise

from game.cards import Card
from game.games.klondike.position import COLUMNS, FOUNDATION, KlondikePosition
from game.games.klondike.rules import Klondike
from game.moves import Move


def best_move(game: Klondike, position: KlondikePosition, card: Card) -> Move | None:
    """Up if that is safe; else to a column, if that gains something; else up all the same."""
    moves = [move for move in game.legal_moves(position) if move.card == card]
    up = next((move for move in moves if move.to == FOUNDATION), None)
    across = [move for move in moves if move != up]
    if (up and position.is_safe(card)) or not across or _is_idle_hop(position, card):
        return up
    return min(across, key=lambda move: _urgency_of_parent(position, move))


def _is_idle_hop(position: KlondikePosition, card: Card) -> bool:
    """A hop gains something only if the card that it uncovers can go up."""
    lain_on = (under for _, up in position.columns for under, over in pairwise(up) if over == card)
    return position.is_hop(card) and not any(map(position.can_go_up, lain_on))


def _urgency_of_parent(position: KlondikePosition, move: Move) -> int:
    """Of two parents, cover the one that is further from going up."""
    up = position.columns[COLUMNS.index(move.to)].up
    return position.foundations[up[-1].suit] if up else 0
