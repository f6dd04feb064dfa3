"""Proofs, with every card known. Each family's `solver` module does the search."""

from enum import StrEnum
from math import inf
from typing import Any, NamedTuple, Protocol, cast

from .jobs import Job, T
from .moves import Moves
from .rules import AnyGame, Game, P
from .session import Session
from .view import View

PAGE_BUDGET = 14_000
"""Positions for one search in the browser. docs/measurements.md has its time and memory."""

_BETWEEN_YIELDS = 14
"""About so many positions, in every game's search."""


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: Moves = ()


class Aim(StrEnum):
    """What `game.best_line` can look for."""

    SHORTEST = "shortest"
    BEST_SCORE = "best-score"


class BestLine(NamedTuple):
    moves: Moves
    score: int
    """At its end, with the points that the game had before it."""
    is_proven: bool
    """If not, it is only the best that was found."""


class Solver(Protocol):
    """What a family's `solver` module offers."""

    def search(self, game: Any, position: Any, budget: int | None) -> Job[Solution]:
        """Decide the position, or give up after `budget` positions."""

    def tidy(self, game: Any, position: Any, line: Moves) -> Job[Moves]:
        """A winning line without detours, fit to be watched."""

    def dead_end(self, view: View[Any]) -> Job[bool]:
        """Whether the cards seen prove that the game can get no further."""


def aims_in(game: AnyGame) -> tuple[Aim, ...]:
    if not game.has_best_lines:
        return ()
    return tuple(Aim) if game.schemes else (Aim.SHORTEST,)


def solver_for(game: AnyGame) -> Solver:
    return cast("Solver", game.load("solver"))


def solve(game: Game[P], position: P, budget: int | None = None) -> Job[Solution]:
    """The verdict. A win comes with a line that the rules engine has replayed."""
    if game.is_won(position):
        return Solution(Verdict.WINNABLE)
    solution = yield from solver_for(game).search(game, position, budget)
    if solution.verdict is Verdict.WINNABLE:
        check_wins(game, position, solution.moves)
    return solution


def tidy_line(game: Game[P], position: P, line: Moves) -> Job[Moves]:
    line = yield from solver_for(game).tidy(game, position, line)
    check_wins(game, position, line)
    return line


def last_winnable(session: Session, budget: int | None) -> Job[int | None]:
    """The latest cursor, up to the session's, that is proven winnable; None if there is none.

    All that leads to a winnable position is winnable, so this bisects, with `budget` positions
    for each try. An undecided position is passed over like a lost one.
    """
    positions = [stage.position for stage in session.stages[: session.cursor + 1]]
    won, lost = -1, len(positions)
    cursor = lost - 1
    while won < cursor:
        solution = yield from solve(session.game, positions[cursor], budget)
        if solution.verdict is Verdict.WINNABLE:
            won = cursor
        else:
            lost = cursor
        cursor = (won + lost) // 2
    return won if won >= 0 else None


def dead_end(view: View[P]) -> Job[bool]:
    return solver_for(view.game).dead_end(view)


def check_wins(game: Game[P], position: P, line: Moves) -> None:
    if not game.is_won(game.replay(position, line)):
        raise AssertionError(f"The {game.title} solver gave a line that does not win.")


class BudgetSpentError(Exception):
    """It ends a search from any depth. Whoever set the budget goes on with what is finished."""


class Budget:
    """A limit on a search, in positions and not in time, so every device gives the same answer.

    A position takes about 0.1 ms of native CPU on a busy core, and a cheaper step counts as a part
    of one. docs/solver-and-hint.md has each hint's budget.
    """

    def __init__(self, positions: float = inf) -> None:
        self.positions, self.spent = positions, 0.0

    def spend(self, positions: float) -> None:
        self.spent += positions
        if self.spent > self.positions:
            raise BudgetSpentError

    def paying_for(self, job: Job[T], per_slice: float = _BETWEEN_YIELDS) -> Job[T]:
        """For a job that does not count its own positions. What it has remembered is free."""
        while True:
            try:
                partial = next(job)
            except StopIteration as done:
                answer: T = done.value
                return answer
            self.spend(per_slice)
            yield partial
