"""A limit on a search, in positions and not in time, so that every device gives the same answer.

A position stands for 0.1 ms of native CPU at most. A cheaper step counts as a part of one. No hint
may take 10,000: docs/hints.md adds up each game's.
"""

from math import inf


class BudgetSpentError(Exception):
    """It ends a search from any depth. Whoever set the budget goes on with what is finished."""


class Budget:
    def __init__(self, positions: float = inf) -> None:
        self.positions, self.spent = positions, 0.0

    def spend(self, positions: float) -> None:
        self.spent += positions
        if self.spent > self.positions:
            raise BudgetSpentError
