"""The searches for a win and for a shorter one. Both take turns between several queues.

One queue would fill with the variations of a single dead end. So states are sorted by how far they
have come, and each stage gets its share of the work.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate
from math import inf
from typing import TypeAlias

from ....jobs import Job
from ..rules import FreeCellPosition
from .costs import FOR_A_SHORT_WIN, FOR_A_WIN, CostedTable
from .state import ALL, FOOT, HOME, Column, State, Step, off_their_parents

Trail: TypeAlias = "tuple[Step, Trail] | None"
"""The steps to a state, the last first."""

_Entry = tuple[int, int, State, Step, Trail]
"""A state's cost and key; and the state, step and trail before it. Most are never built."""
_WeighedEntry = tuple[int, int, int, State, Step, Trail]
"""The same, but ordered by a cost with surcharges. The plain cost comes after the key."""

SLICE = 14
"""Positions between two yields."""
_FOR_A_WIN_STATE, _FOR_A_SHORT_WIN_STATE = 1 / 7, 1 / 2
"""In positions. The search for a win pays for a state as it finds it, and again as it takes it up,
since an open table has three times the steps of a tight one."""

_GREEDY_START = 200
"""States that the search for a win takes from any queue, before the queues take turns."""
_TURNS_FOR_A_WIN, _TURNS_FOR_A_SHORT_WIN = 4, 14
"""States from each queue in a round."""
_FOR_THE_SAME_MISFITS, _FOR_THE_SAME_CHANGE = 70, 40
"""A state's surcharges, each time that the count of such states doubles."""

_LOWER_OF_SUIT = tuple(sum(1 << each for each in range(card % 4, card, 4)) for card in range(FOOT))


def _steps_in(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    return steps[::-1]


class _Search(ABC):
    def __init__(self, table: CostedTable) -> None:
        self.table, self.has_ended = table, False
        self.spent = 0
        """In positions."""

    def run(self, budget: int) -> Job[None]:
        """Once only."""
        work = accumulate(self._work())
        while self.spent < budget:
            self.spent += SLICE
            if not any(done >= self.spent for done in work):
                self.has_ended = True
                return
            yield None

    @abstractmethod
    def _work(self) -> Iterator[float]:
        """After each state, what it took in positions."""


class WinSearch(_Search):
    """It leaves out no step, so if it ends without a win, there is none.

    It prefers what is new. A state waits the longer, the more were found with the same cards still
    to shift, or by the same change.
    """

    def __init__(self, position: FreeCellPosition) -> None:
        super().__init__(CostedTable(position, FOR_A_WIN))
        self.win: list[Step] | None = None
        self._seen = {self.table.start.key}
        self._queues: list[list[_WeighedEntry]] = [[] for _ in range(FOOT)]
        """By the count of *misfits*, the cards that are off their parents."""
        self._same_misfits = defaultdict[int, int](int)
        self._same_change = defaultdict[int, int](int)
        self._lowest_cost = inf
        self._to_the_lowest: Trail = None

    @property
    def most_promising(self) -> list[Step]:
        """The way to the state that looks nearest to a win."""
        return _steps_in(self._to_the_lowest)

    def _work(self) -> Iterator[float]:
        start, queues = self.table.start, self._queues
        self._expand(start, self.table.cost(start), None)
        for _ in range(_GREEDY_START):
            if self.win is not None or not any(queues):
                return
            yield self._take(min(filter(None, queues), key=lambda queue: queue[0][0]))
        while any(queues):
            for queue in reversed(queues):
                turns = _TURNS_FOR_A_WIN
                while queue and turns:
                    if self.win is not None:
                        return
                    turns -= 1
                    yield self._take(queue)

    def _take(self, queue: list[_WeighedEntry]) -> float:
        _, _, cost, before, step, trail = heappop(queue)
        known = len(self._seen)
        self._expand(self.table.after(before, step), cost, (step, trail))
        return (1 + len(self._seen) - known) * _FOR_A_WIN_STATE

    def _expand(self, state: State, cost: int, trail: Trail) -> None:
        if state.home == ALL:
            self.win = _steps_in(trail)
            return
        if cost < self._lowest_cost:
            self._lowest_cost, self._to_the_lowest = cost, trail
        seen, same_misfits, same_change = self._seen, self._same_misfits, self._same_change
        for new_cost, key, step in self.table.steps(state, cost, seen):
            seen.add(key)
            misfits, change = off_their_parents(key), key ^ state.key
            looks = new_cost + _FOR_THE_SAME_MISFITS * same_misfits[misfits].bit_length()
            looks += _FOR_THE_SAME_CHANGE * same_change[change].bit_length()
            same_misfits[misfits] += 1
            same_change[change] += 1
            heappush(self._queues[misfits.bit_count()], (looks, key, new_cost, state, step, trail))


class ShortWinSearch(_Search):
    """Every win sends up the same cards, so a line's *length* is the count of its other steps.

    There is a queue for each length. If the search ends, no win is shorter than its `win`.
    """

    def __init__(
        self, position: FreeCellPosition, steps: Sequence[Step], turns: int = _TURNS_FOR_A_SHORT_WIN
    ) -> None:
        """The steps are a win to beat. They may still name cards that go up by themselves.

        A small budget needs fewer turns, or its first round never reaches the last queue.
        """
        super().__init__(CostedTable(position, FOR_A_SHORT_WIN))
        self._turns = turns
        self._lengths = {self.table.start.key: 0}
        self._queues: list[list[_Entry]] = []
        self._must_move: dict[Column, int] = {}
        self._endings: dict[int, tuple[int, Trail]] = {}
        """For each state of a known win: the length still to come, and those steps in order."""
        self.win: list[Step] = []
        self._length = 0
        self._adopt(steps)

    def _work(self) -> Iterator[float]:
        table, queues, lengths = self.table, self._queues, self._lengths
        queues += ([] for _ in range(self._length + 1))
        trail: Trail = None
        state, length = table.start, 0
        for step in self.win:
            self._expand(state, table.cost(state), length, trail)
            state, length, trail = (
                table.after(state, step),
                length + (step[1] != HOME),
                (step, trail),
            )
            lengths[state.key] = min(length, lengths.get(state.key, length))
            yield _FOR_A_SHORT_WIN_STATE
        while any(queues):
            for length, queue in enumerate(queues):
                turns = self._turns
                if length >= self._length:
                    queue.clear()
                while queue and turns:
                    cost, key, before, step, trail = heappop(queue)
                    if lengths[key] == length:
                        turns -= self._expand(
                            table.after(before, step), cost, length, (step, trail)
                        )
                        yield _FOR_A_SHORT_WIN_STATE

    def _expand(self, state: State, cost: int, length: int, trail: Trail) -> bool:
        """False if the state cannot beat the best win."""
        if length + sum(map(self._runs_to_move, state.columns)) >= self._length:
            return False
        lengths, queues = self._lengths, self._queues
        for new_cost, key, step in self.table.steps(state, cost):
            new_length = length if step[1] == HOME else length + 1
            if new_length < lengths.get(key, self._length):
                lengths[key] = new_length
                heappush(queues[new_length], (new_cost, key, state, step, trail))
            if key in self._endings:
                to_come, ending = self._endings[key]
                if new_length + to_come < self._length:
                    self._adopt([*_steps_in((step, trail)), *reversed(_steps_in(ending))])
        return True

    def _runs_to_move(self, column: Column) -> int:
        """Those with a card above a lower one of its suit. Each takes a step of its own."""
        count = self._must_move.get(column)
        if count is None:
            count = 0
            if column.lifts:
                rest = column.lifts[-1][2]
                is_blocking = any(rest.cards & _LOWER_OF_SUIT[card] for card, _, _ in column.lifts)
                count = self._runs_to_move(rest) + is_blocking
            self._must_move[column] = count
        return count

    def _adopt(self, steps: Sequence[Step]) -> None:
        """Makes this win the best, less any of its steps that lead back to a state."""
        state, taken = self.table.start, dict[int, Step]()
        for step in steps:
            if not state.home >> step[0] & 1:
                taken[state.key] = step
                state = self.table.after(state, step)
                while state.key in taken:
                    taken.popitem()
        length = 0
        ending: Trail = None
        self._endings[state.key] = length, ending
        for key, step in reversed(taken.items()):
            length, ending = length + (step[1] != HOME), (step, ending)
            if key not in self._endings or length < self._endings[key][0]:
                self._endings[key] = length, ending
        self.win, self._length = list(taken.values()), length
