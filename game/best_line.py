"""From any win to the shortest, or the one that scores most, in a game that `has_best_lines`.

A game's search goes through the stock card by card, and gives each state a *ceiling*: a merit that
no win from it can pass. It drops the states whose ceiling does not beat the best line so far. Of
the others it keeps only so many, the *width*, and so finds good lines early. Then it starts again,
wider. A line is proven once no state that was left out for lack of width could have beaten it.
"""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from operator import itemgetter
from typing import Any, Generic, Protocol, TypeVar, cast

from .jobs import Job
from .moves import Moves
from .session import Session
from .solving import Aim, BestLine, Budget, BudgetSpentError, check_wins, solver_for

S = TypeVar("S")

_WIDTHS = (30, 300, 3_000, 30_000, 300_000)
"""The last one limits the memory of a search that has no budget."""


class Improver(Protocol):
    """What the `solver` module of such a game offers too."""

    def improve(self, game: Any, position: Any, search: "LineSearch") -> Job[bool]:
        """Offers better lines to the search, and tells whether the best of them is proven."""


class Beam(Generic[S]):
    def __init__(self, width: int) -> None:
        self._width = width
        self.highest_left_out = -inf

    def narrow(self, rated: list[tuple[float, int, S]]) -> list[S]:
        """Each state comes after its promise, by which it is chosen, and its ceiling."""
        if len(rated) > self._width:
            rated.sort(key=itemgetter(0), reverse=True)
            left_out = max(map(itemgetter(1), rated[self._width :]))
            self.highest_left_out = max(self.highest_left_out, left_out)
        return [state for _, _, state in rated[: self._width]]


class LineSearch:
    """It starts from a winning line. `best` holds a win at all times, so `run` may be dropped."""

    def __init__(self, session: Session, line: Moves, aim: Aim, budget: float = inf) -> None:
        self._game, self._position = session.game, session.position
        self.tally, self.aim, self.budget = session.tally, aim, Budget(budget)
        self.best = self._replayed(line)

    @property
    def merit(self) -> int:
        """Of the best line so far: its score, or minus its length."""
        return self._merit_of(self.best)

    def run(self) -> Job[BestLine]:
        improver = cast("Improver", solver_for(self._game))
        with suppress(BudgetSpentError):
            if not self.best.moves or (
                yield from improver.improve(self._game, self._position, self)
            ):
                self.best = self.best._replace(is_proven=True)
        return self.best

    def offer(self, line: Moves) -> None:
        self.best = max(self.best, self._replayed(line), key=self._merit_of)

    def widening(self, sweep: Callable[[Beam[S]], Job[None]]) -> Job[bool]:
        """Whether some width proved the best line."""
        for width in _WIDTHS:
            beam = Beam[S](width)
            yield from sweep(beam)
            if beam.highest_left_out <= self.merit:
                return True
        return False

    def _merit_of(self, line: BestLine) -> int:
        return -len(line.moves) if self.aim is Aim.SHORTEST else line.score

    def _replayed(self, line: Moves) -> BestLine:
        game, position, tally = self._game, self._position, self.tally
        check_wins(game, position, line)
        for move in line:
            before, position = position, game.play(position, move)
            tally = game.tally(tally, before, move, position)
        return BestLine(line, tally.points, is_proven=False)
