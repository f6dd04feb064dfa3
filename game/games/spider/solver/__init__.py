"""Solves Spider with every card known.

nodes       What a table costs, and the way back from one to its moves
stages      An attempt at a win, which leaves out most of what is legal
exhaustive  The search of everything, which decides only near the end of a game
"""

from contextlib import suppress
from itertools import count

from ....jobs import Job, remembered
from ....solving import Budget, BudgetSpentError, Solution, Verdict
from ....view import View
from ..rules import Spider, SpiderPosition
from ..tidying import shortened as tidy
from .exhaustive import Exhaustive
from .nodes import ScoredTable, is_clear, line_to
from .stages import Attempt

__all__ = ["dead_end", "search", "tidy"]

MOST_POSITIONS = 1_000_000

_FIRST_TABLES_PER_SUIT, _GROWTH, _MOST_TABLES = 50, 1.4, 20_000
"""For a stage of an attempt. The last bounds the memory."""

_DEAD_END_BUDGET = 2_000


@remembered(size=16)
def search(game: Spider, position: SpiderPosition, budget: int | None) -> Job[Solution]:
    """Ever larger attempts, by turns with the exhaustive search.

    The budget only says when to stop, so what a small one decides, a larger decides alike.
    """
    spending = Budget(MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS))
    everything = Exhaustive(position, is_clear)
    tables = _FIRST_TABLES_PER_SUIT * game.suits
    with suppress(BudgetSpentError):
        for seed in count():
            if not (win := (yield from Attempt(tables, seed, spending).run(position))):
                # Each draw that is left makes a proof far less likely.
                yield from everything.go_on(tables / 4**position.draws_left, spending)
            if win := win or everything.goal:
                return Solution(Verdict.WINNABLE, (yield from line_to(win, game, position)))
            if everything.has_failed:
                return Solution(Verdict.UNWINNABLE)
            tables = min(int(tables * _GROWTH), _MOST_TABLES)
            yield None
    return Solution(Verdict.UNKNOWN)


def dead_end(view: View[SpiderPosition]) -> Job[bool]:
    """Whether no moves can turn up a card or finish a suit. A draw can always be made possible."""
    position = view.position
    if position.stock or view.game.is_won(position):
        return False
    return (yield from search_for_progress(position, _DEAD_END_BUDGET)).has_failed


def search_for_progress(position: SpiderPosition, positions: int) -> Job[Exhaustive]:
    """By every legal move, for a table at which a card has turned up or a suit has left."""
    cards = sum(len(down) + len(up) for down, up in position.columns)
    hidden = position.face_down

    def has_got_further(table: ScoredTable) -> bool:
        if sum(pile.hidden for pile in table) < hidden:
            return True
        return sum(len(pile.cards) for pile in table) < cards

    everything = Exhaustive(position, has_got_further)
    yield from everything.go_on(positions, Budget())
    return everything
