"""Carrying a sequence of mixed suits to another column, a run at a time.

Its lower part waits in an empty column, or on a spare parent, while the rest goes over, and then
follows. Each part travels in the same way, so every empty column doubles what can be carried.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...cards import ACE, KING, UNSEEN, Cards
from ...moves import Moves
from .rules import SpiderPosition, goes_on


class Way(NamedTuple):
    moves: int
    split: int = 0
    """The rank of the highest card that waits, or 0 if all go as one run."""


def carry(position: SpiderPosition, source: int, target: int, count: int) -> Moves:
    """The legal moves that take a column's last cards to another, and leave all else as it is.

    No moves if there is no way, and one for a run. Columns count from 0. A view will do.
    """
    cards, under = position.columns[source].sequence, position.columns[target].up
    if source == target or not 0 < count <= len(cards) or UNSEEN in cards:
        return ()
    cards = cards[-count:]
    if under and not goes_on(cards[0], under[-1]):
        return ()
    if count <= len(position.columns[source].run):
        return (position.move_of(source, target, count),)

    others = [index for index in range(len(position.columns)) if index not in (source, target)]
    gaps = [index for index in others if not position.columns[index].up]
    parents = _spare_parents(position, others, cards)
    joints = sum(1 << card.rank for above, card in pairwise(cards) if card.suit != above.suit)
    can_wait = sum(1 << rank for rank in parents)
    moves = []

    def send(high: int, low: int, start: int, end: int, gaps: list[int]) -> bool:
        nonlocal position
        way = best_way(high, low, joints, can_wait, len(gaps))
        if way is None:
            return False
        if not way.split:
            moves.append(position.move_of(start, end, high - low + 1))
            position = position.after(start, end, high - low + 1)
            return True
        spot, *gaps = [parents[way.split], *gaps] if way.split in parents else gaps
        return (
            send(way.split, low, start, spot, gaps)
            and send(high, way.split + 1, start, end, gaps)
            and send(way.split, low, spot, end, gaps)
        )

    return tuple(moves) if send(cards[0].rank, cards[-1].rank, source, target, gaps) else ()


def _spare_parents(position: SpiderPosition, others: list[int], cards: Cards) -> dict[int, int]:
    """For a rank among the cards, a column on which that card can wait."""
    parents: dict[int, int] = {}
    for start, card in enumerate(cards[1:], 1):
        for index in others:
            run = position.columns[index].run
            if run and goes_on(card, run[-1]) and not _is_whole_suit(run + cards[start:]):
                parents.setdefault(card.rank, index)
    return parents


def _is_whole_suit(cards: Cards) -> bool:
    """Of a sequence. Such a one would leave, and not wait."""
    ends = cards[0].rank, cards[-1].rank
    return ends == (KING, ACE) and all(card.suit == cards[0].suit for card in cards)


@lru_cache(maxsize=16_384)
def best_way(high: int, low: int, joints: int, can_wait: int, gaps: int) -> Way | None:
    """For the cards from one rank down to another, with so many empty columns to spare.

    `joints` has a bit for the rank of each card that lies on another suit, and `can_wait` for each
    that has a spare parent.
    """
    if not any(joints >> rank & 1 for rank in range(low, high)):
        return Way(1)
    ways = []
    for split in range(low, high):
        left = gaps if can_wait >> split & 1 else gaps - 1
        if left >= 0:
            lower = (1 << split) - 1
            upper = ~(2 * lower + 1) & ((1 << high) - 1)
            waiting = best_way(split, low, joints & lower, can_wait & lower, left)
            going = waiting and best_way(high, split + 1, joints & upper, can_wait & upper, left)
            if waiting and going:
                ways.append(Way(2 * waiting.moves + going.moves, split))
    return min(ways, default=None)
