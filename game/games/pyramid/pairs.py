"""Pyramid's moves: a pair that makes 13, or a king alone."""

from ...cards import KING, SUITS, UNSEEN, Card, Cards
from ...moves import Move


def partner_rank(rank: int) -> int:
    return KING - rank


def are_partners(one: Card, other: Card) -> bool:
    return one.rank + other.rank == KING and UNSEEN not in (one, other)


def partners_of(card: Card) -> Cards:
    rank = partner_rank(card.rank)
    return tuple(Card(rank, suit) for suit in range(len(SUITS)) if rank)


def is_king(move: Move) -> bool:
    return len(move.cards) == 1
