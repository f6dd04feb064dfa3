"""One attempt at a win: best-first by steps, in stages that end with a draw.

The best tables of a stage are dealt on, and start the next. One queue for the whole game would
never get past the first stage, since a draw makes every table look worse.

A table is kept only if it sets a record: no cheaper one has had the piles that its step makes.
Otherwise the search would spend itself on the ways of combining a few harmless moves.
"""

from heapq import heapify, heappop, heappush
from itertools import count
from random import Random

from ....jobs import Job
from ....solving import Budget
from ..rules import SpiderPosition
from ..steps import Piles, Step, can_be_dealt_on, rows_of, table_after
from .nodes import MOVE, STEP, Node, ScoredPile, ScoredTable, cost_of, is_clear

_TABLE_WORK, _STEP_WORK, _FILL_WORK = 0.2, 0.04, 0.5
"""In positions."""

_SLICE = 32
_TABLES_PER_WIDTH = 100
"""A larger attempt takes several tables from its queue at a time, which gives shorter lines."""
_DEALT_ON, _MORE_DEALT_ON = 1 / 8, 4
"""A share of a stage's tables, and a few more."""
_NOISE = 200

_Met = list[tuple[Node, ScoredTable]]


class Attempt:
    def __init__(self, tables: int, seed: int, budget: Budget) -> None:
        """It looks at so many tables in a stage, and twice as many in the last.

        Any seed but 0 blurs the costs, so that it does not fail as the one before did.
        """
        self._tables, self._budget, self._serial = tables, budget, count()
        random, noise = Random(seed).random, _NOISE if seed else 0

        def blurred(cards: bytes) -> ScoredPile:
            pile = ScoredPile(cards)
            pile.cost += int(noise * random())
            return pile

        self._make_pile = blurred if noise else ScoredPile

    def run(self, position: SpiderPosition) -> Job[Node | None]:
        """The end of a win, if it finds one."""
        piles = Piles(self._make_pile)
        table = piles.table_of(position)
        queue: list[Node] = [(cost_of(table), next(self._serial), None, None, table)]
        for row in rows_of(position):
            met = yield from self._explore(piles, queue, self._tables)
            yield None
            piles = Piles(self._make_pile)  # A record holds for one stage.
            queue = yield from self._deal_on(piles, met, row)
        node, table = (yield from self._explore(piles, queue, 2 * self._tables))[-1]
        return node if is_clear(table) else None

    def _explore(self, piles: Piles[ScoredPile], queue: list[Node], tables: int) -> Job[_Met]:
        """It stops at a win, which then comes last."""
        met: _Met = []
        width, serial = 1 + self._tables // _TABLES_PER_WIDTH, self._serial
        heapify(queue)
        while queue and len(met) < tables:
            for node in [heappop(queue) for _ in range(min(width, len(queue)))]:
                cost, _, _, last, table = node
                if last:
                    table = table_after(table, last)
                met.append((node, table))
                steps = piles.steps(table)
                if not steps and is_clear(table):
                    return met
                for step in steps:
                    source, target, left, built, _, _, moves = step
                    gain = table[source].cost + table[target].cost - left.cost - built.cost
                    new = cost - gain + STEP + MOVE * moves
                    if new < left.record or new < built.record:
                        left.record, built.record = min(left.record, new), min(built.record, new)
                        heappush(queue, (new, next(serial), node, step, table))
                self._budget.spend(_TABLE_WORK + _STEP_WORK * len(steps))
                if len(met) % _SLICE == 0:
                    yield None
        return met

    def _deal_on(self, piles: Piles[ScoredPile], met: _Met, row: bytes) -> Job[list[Node]]:
        dealt: dict[ScoredTable, Node] = {}
        best = sorted(met)[: int(_DEALT_ON * len(met)) + _MORE_DEALT_ON]
        for done, (end, end_table) in enumerate(best):
            node, table, paid = end, end_table, end[0] - cost_of(end_table)
            while not can_be_dealt_on(table):
                step = _best_fill(piles, table, row)
                node, table = (0, 0, node, step, table), table_after(table, step)
                self._budget.spend(_FILL_WORK)
            table = piles.dealt_on(table, row)
            dealt.setdefault(table, (paid + cost_of(table), next(self._serial), node, None, table))
            self._budget.spend(_TABLE_WORK)
            if done % (_SLICE // 2) == 0:
                yield None
        return list(dealt.values())


def _best_fill(piles: Piles[ScoredPile], table: ScoredTable, row: bytes) -> Step[ScoredPile]:
    """By how the two columns look once they have been dealt on."""

    def dealt_on(pile: ScoredPile, column: int) -> int:
        return piles[pile.cards + row[column : column + 1]].cost

    def loss(step: Step[ScoredPile]) -> int:
        source, target, left, built, _, _, _ = step
        return dealt_on(left, source) + dealt_on(built, target) - dealt_on(table[source], source)

    return min(piles.fills(table), key=loss)
