"""The plans of a position in which cards are unseen, and the choice among them."""

from collections import Counter
from itertools import islice, permutations
from math import inf
from typing import NamedTuple, cast

from ....advice import ChosenLine
from ....cards import KING, UNSEEN, Cards
from ....jobs import Job, remembered
from ....moves import DRAW, Moves
from ....view import View
from ..rules import PLACES, Pyramid, PyramidPosition, is_king
from ..solver import attempt
from .estimate import IN_THE_LAST_PASS, WITH_PASSES_LEFT, Foresight, estimator_for

_SOLVED_UP_TO = 2
"""With so few unseen cards, the next one tells the whole stock, and the solver takes over."""
_SOLVER_BUDGET = 400
"""Positions for each order of those cards."""
DECISION_BUDGET = 800
"""Once it has taken so many positions, a choice is made among the plans rated so far."""
_MOST_PLANS, _MOST_ON_THE_WAY = 40, 200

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


class _Ratings(NamedTuple):
    rated: list[RatedPlan]
    work: float


def best_plan(known: Knowledge) -> Job[ChosenLine]:
    first, *others = _plans(known.game, known.position)
    if not others:
        return ChosenLine(first, work=0)
    rated, work = yield from _decide(known)
    return ChosenLine(rated[0].moves, work)


def rated_plans(known: Knowledge) -> Job[list[RatedPlan]]:
    """The best first. But ahead of it goes the plainest, if that is nearly as good."""
    return (yield from _decide(known)).rated


@remembered(256)
def _decide(known: Knowledge) -> Job[_Ratings]:
    rated, work = yield from _rate(known, _plans(known.game, known.position), 1, DECISION_BUDGET)
    best = max(plan.chance for plan in rated)
    least = best / (best + _PLAIN_MARGIN * (1 - best))
    chosen = next(plan for plan in rated if plan.chance >= min(least, best))
    return _Ratings(sorted(rated, key=lambda plan: (plan is not chosen, -plan.chance)), work)


def chances_after(known: Knowledge, plans: list[Moves], depth: int = 1) -> Job[list[float]]:
    """Of each plan, before the card that it shows is known. It looks so many cards ahead."""
    rated, _ = yield from _rate(known, plans, depth, inf)
    return [plan.chance for plan in rated]


def _rate(known: Knowledge, plans: list[Moves], depth: int, budget: float) -> Job[_Ratings]:
    game, position, unseen, dealt = known
    weighting = WITH_PASSES_LEFT if position.turnovers_left else IN_THE_LAST_PASS
    estimator = estimator_for(dealt, weighting)
    yield None
    foresight, by_rank = Foresight(estimator), Counter(card.rank for card in unseen)
    counts = tuple(by_rank[rank] for rank in range(KING + 1))
    rated, work = list[RatedPlan](), 0.0
    for plan in plans:
        end = game.replay(position, plan)
        if len(unseen) <= _SOLVED_UP_TO:
            chance, cost = yield from _solved(end, unseen)
            work += cost
        else:
            waste = tuple(card.rank for card in end.waste if card.rank != KING)
            table = estimator.boards.board_of(end.pyramid), waste
            chance = yield from foresight.chance(table, counts, depth)
            work = foresight.work
        rated.append(RatedPlan(plan, chance))
        if work >= budget:
            break
    return _Ratings(rated, work)


def _solved(end: PyramidPosition, unseen: Cards) -> Job[tuple[float, float]]:
    """The share of the orders that win, and the positions that it took to tell."""
    orders, wins, work = list(permutations(unseen)), 0, 0.0
    for stock in orders:
        win, _, cost = yield from attempt(end._replace(stock=stock), _SOLVER_BUDGET)
        wins, work = wins + bool(win), work + cost
    return wins / len(orders), work


def _plans(game: Pyramid, start: PyramidPosition) -> list[Moves]:
    """One for each way to end, the plainest first: that which clears the most, with no draw.

    A king never does any good on the table, so it goes before all else.
    """
    ends: dict[PyramidPosition, Moves] = {}
    reached: dict[PyramidPosition, Moves] = {start: ()}
    waiting = [start]
    for position in islice(waiting, _MOST_ON_THE_WAY):  # grows as it goes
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
