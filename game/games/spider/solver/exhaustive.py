"""Every table that can be reached, by every legal move. Only this can prove a loss.

It leaves out just one thing: once the stock is empty, tables that differ from another only in the
order of their columns, since no later move can tell them apart.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from ....jobs import Job
from ....solving import Budget
from ..rules import SpiderPosition
from ..steps import EMPTY, Piles, Step, can_be_dealt_on, rows_of, table_after, tails_of
from .nodes import MOVE, Node, ScoredPile, ScoredTable, cost_of

_MOST_TABLES = 150_000
"""Bounds the memory. Past it there is no proof."""

_TABLE_WORK, _MOVE_WORK = 0.2, 0.05
"""In positions."""
_SLICE = 16


class Exhaustive:
    """The cheapest table comes first, so it soon meets a goal that is near."""

    def __init__(self, position: SpiderPosition, is_goal: Callable[[ScoredTable], bool]) -> None:
        self._piles, self._rows, self._is_goal = Piles(ScoredPile), rows_of(position), is_goal
        self._seen: set[bytes] = set()
        self._queue: list[tuple[Node, int]] = []
        """Each with the number of draws made."""
        self.goal: Node | None = None
        table = self._piles.table_of(position)
        self._offer(cost_of(table), None, None, table, 0)

    @property
    def has_failed(self) -> bool:
        """Whether it is proven that no goal can be reached."""
        return not (self._queue or self.goal)

    def go_on(self, positions: float, budget: Budget) -> Job[None]:
        stop, done = budget.spent + positions, 0
        while self._queue and budget.spent < stop and len(self._seen) < _MOST_TABLES:
            node, draws = heappop(self._queue)
            cost, _, _, last, table = node
            if last:
                table = table_after(table, last)
            if self._is_goal(table):
                self.goal = node
                return
            paid = cost - cost_of(table) + MOVE
            moves = list(self._moves(table, is_ordered=draws < len(self._rows)))
            for step in moves:
                self._offer(paid + cost_of(table_after(table, step)), node, step, table, draws)
            if draws < len(self._rows) and can_be_dealt_on(table):
                dealt = self._piles.dealt_on(table, self._rows[draws])
                self._offer(paid + cost_of(dealt), node, None, dealt, draws + 1)
            budget.spend(_TABLE_WORK + _MOVE_WORK * len(moves))
            done += 1
            if done % _SLICE == 0:
                yield None

    def _offer(
        self,
        cost: int,
        parent: Node | None,
        step: Step[ScoredPile] | None,
        table: ScoredTable,
        draws: int,
    ) -> None:
        columns = [pile.cards for pile in (table_after(table, step) if step else table)]
        if draws == len(self._rows):
            columns.sort()
        key = b"\xff".join([*columns, bytes((draws,))])
        if key not in self._seen:
            self._seen.add(key)
            heappush(self._queue, ((cost, len(self._seen), parent, step, table), draws))

    def _moves(self, table: ScoredTable, *, is_ordered: bool) -> Iterator[Step[ScoredPile]]:
        by_top: dict[int, list[int]] = {}
        for index, pile in enumerate(table):
            by_top.setdefault(pile.top, []).append(index)
        gaps = by_top.get(EMPTY, [])[: None if is_ordered else 1]
        for source, pile in enumerate(table):
            for rank, cards, rest, _, _, _ in tails_of(pile)[: pile.run]:
                for target in by_top.get(rank + 1, []) + gaps:
                    left, built = self._piles[rest], self._piles[table[target].cards + cards]
                    yield source, target, left, built, len(cards), 0, 1
