"""Looks ahead over every card that could show next, on ranks alone."""

from collections.abc import Iterator
from functools import cache

from ....cards import ACE, KING
from ....jobs import Job
from ..boards import CLEARED, Board
from .estimate import Counts, Estimator, Ranks

_ESTIMATE_COST, _LOOK_UP_COST = 0.4, 0.05
"""In positions."""

_Table = tuple[Board, Ranks]
"""The pyramid and the waste, which has no kings."""


class Foresight:
    """For one decision, whose plans soon lead to the same tables."""

    def __init__(self, estimator: Estimator) -> None:
        self._boards, self._estimate = estimator.boards, cache(estimator.chance)

    @property
    def work(self) -> float:
        """In positions, so far."""
        hits, misses, *_ = self._estimate.cache_info()
        return _ESTIMATE_COST * misses + _LOOK_UP_COST * hits

    def chance(self, table: _Table, unseen: Counts, depth: int) -> Job[float]:
        """Before the next card shows, with the best play on so many cards."""
        if table[0] == CLEARED or not self._estimate(*table, unseen):
            return float(table[0] == CLEARED)
        total, choices = 0.0, self._without_a_draw(table)
        for rank in range(ACE, KING + 1):
            if count := unseen[rank]:
                rest = (*unseen[:rank], count - 1, *unseen[rank + 1 :])
                best = self._best_after(choices, rank, rest)
                if depth > 1:
                    total += count * (yield from self.chance(best, rest, depth - 1))
                else:
                    total += count * self._estimate(*best, rest)
                yield None
        return total / sum(unseen)

    def _best_after(self, tables: list[_Table], rank: int, unseen: Counts) -> _Table:
        """Once a card of this rank has left the stock."""
        used = (after for table in tables for after in _ways_to_use(table, rank))
        return max(self._without_a_draw(*used), key=lambda end: self._estimate(*end, unseen))

    def _without_a_draw(self, *tables: _Table) -> list[_Table]:
        """These, and all that pairs of the pyramid and the waste's top can make of them."""
        found, ranks = list(dict.fromkeys(tables)), self._boards.ranks
        known = set(found)
        for board, waste in found:
            singles, pairs = self._boards.exits(board)
            following = [(rest, waste) for *_, rest in pairs]
            if waste:
                wanted = KING - waste[-1]
                following += [(rest, waste[:-1]) for at, rest in singles if ranks[at] == wanted]
            found += [table for table in following if table not in known]
            known.update(following)
        return found


def _ways_to_use(table: _Table, rank: int) -> Iterator[_Table]:
    """To pair it with the pyramid is to draw it, and pair it from the waste."""
    board, waste = table
    yield table if rank == KING else (board, (*waste, rank))
    if waste and waste[-1] + rank == KING:
        yield board, waste[:-1]
