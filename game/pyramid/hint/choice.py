"""The plans of a position in which cards are unseen, and the choice among them."""

from collections import Counter
from itertools import permutations
from typing import NamedTuple, cast

from ...cards import KING, UNSEEN, Cards
from ...jobs import Job, remembered
from ...moves import DRAW, Moves
from ...solving import Verdict, solve
from ...view import View
from ..pairs import is_king
from ..position import PLACES, PyramidPosition
from ..rules import Pyramid
from .estimate import IN_THE_LAST_PASS, WITH_PASSES_LEFT, estimator_for
from .foresight import Foresight

_SOLVED_UP_TO = 2
"""With so few unseen cards, the next one tells the whole stock, and the solver takes over."""
_BUDGET = 2_000
_MOST_PLANS = 40

_PLAIN_MARGIN = 1.02
"""To put a pair off does no harm, but it looks odd. It must raise the odds by this factor."""


class Knowledge(NamedTuple):
    """All of a view that its plans depend on."""

    game: Pyramid
    position: PyramidPosition
    unseen: Cards
    dealt: Cards
    """The pyramid as it was at first."""


def knowledge_in(view: View[PyramidPosition], position: PyramidPosition) -> Knowledge:
    game, dealt = cast("Pyramid", view.game), view.layout[: len(PLACES)]
    return Knowledge(game, position._replace(removed=()), view.unseen, dealt)


class RatedPlan(NamedTuple):
    moves: Moves
    chance: float


def best_plan(known: Knowledge) -> Job[Moves]:
    first, *others = _plans(known.game, known.position)
    return (yield from rated_plans(known))[0].moves if others else first


@remembered(256)
def rated_plans(known: Knowledge) -> Job[list[RatedPlan]]:
    """The best first. But ahead of it goes the plainest, if that is nearly as good."""
    plans = _plans(known.game, known.position)
    rated = list(map(RatedPlan, plans, (yield from chances_after(known, plans))))
    best = max(plan.chance for plan in rated)
    least = best / (best + _PLAIN_MARGIN * (1 - best))
    chosen = next(plan for plan in rated if plan.chance >= min(least, best))
    return sorted(rated, key=lambda plan: (plan is not chosen, -plan.chance))


def chances_after(known: Knowledge, plans: list[Moves], depth: int = 1) -> Job[list[float]]:
    """Of each plan, before the card that it shows is known. It looks so many cards ahead."""
    game, position, unseen, dealt = known
    weighting = WITH_PASSES_LEFT if position.turnovers_left else IN_THE_LAST_PASS
    estimator = estimator_for(dealt, weighting)
    yield None
    foresight, by_rank, chances = Foresight(estimator), Counter(card.rank for card in unseen), []
    counts = tuple(by_rank[rank] for rank in range(KING + 1))
    for plan in plans:
        end = game.replay(position, plan)
        if len(unseen) <= _SOLVED_UP_TO:
            chances.append((yield from _solved(game, end, unseen)))
            continue
        waste = tuple(card.rank for card in end.waste if card.rank != KING)
        table = estimator.boards.board_of(end.pyramid), waste
        chances.append((yield from foresight.chance(table, counts, depth)))
    return chances


def _solved(game: Pyramid, end: PyramidPosition, unseen: Cards) -> Job[float]:
    orders, wins = list(permutations(unseen)), 0
    for stock in orders:
        verdict, _ = yield from solve(game, end._replace(stock=stock), _BUDGET)
        wins += verdict is Verdict.WINNABLE
    return wins / len(orders)


def _plans(game: Pyramid, start: PyramidPosition) -> list[Moves]:
    """One for each way to end, the plainest first: that which clears the most, with no draw.

    A king never does any good on the table, so it goes before all else.
    """
    ends: dict[PyramidPosition, Moves] = {}
    reached: dict[PyramidPosition, Moves] = {start: ()}
    waiting = [start]
    for position in waiting:
        legal = game.legal_moves(position)
        for move in legal[:1] if is_king(legal[0]) else legal:
            after, plan = game.play(position, move)._replace(removed=()), (*reached[position], move)
            if game.is_won(after):
                return [plan]
            if after.stock[:1] == (UNSEEN,):
                ends.setdefault(after, plan)
            elif after not in reached:
                reached[after] = plan
                waiting.append(after)
    plainest = sorted(ends, key=lambda end: (end.cards_left, ends[end][-1] == DRAW))
    return [ends[end] for end in plainest[:_MOST_PLANS]]
