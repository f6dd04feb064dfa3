"""A limit on a search, in positions and not in time, so that every device gives the same answer.

A position takes about 0.1 ms of native CPU on a busy core, and a cheaper step counts as a part of
one. docs/hints.md has each hint's budget.
"""

from math import inf

from .jobs import Job, T

SLICE = 14
"""About so many positions lie between two yields of a search, in every game."""


class BudgetSpentError(Exception):
    """It ends a search from any depth. Whoever set the budget goes on with what is finished."""


class Budget:
    def __init__(self, positions: float = inf) -> None:
        self.positions, self.spent = positions, 0.0

    def spend(self, positions: float) -> None:
        self.spent += positions
        if self.spent > self.positions:
            raise BudgetSpentError

    def paying_for(self, job: Job[T], per_slice: float = SLICE) -> Job[T]:
        """For a job that does not count its own positions. What it has remembered is free."""
        while True:
            try:
                partial = next(job)
            except StopIteration as done:
                answer: T = done.value
                return answer
            self.spend(per_slice)
            yield partial
