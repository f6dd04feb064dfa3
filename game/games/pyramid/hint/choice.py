"""The plans of a position in which cards are unseen, and the choice among them."""

from collections import Counter
from itertools import islice, permutations
from math import inf
from typing import NamedTuple, cast

from ....advice import ChosenLine
from ....cards import KING, UNSEEN, Card, Cards
from ....jobs import Job, remembered
from ....moves import DRAW, Moves
from ....plans import up_to_new_card
from ....view import View
from ..rules import Pyramid, PyramidPosition, is_king
from ..solver import attempt
from ..solver.depth_first import written_out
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
    dealt: tuple[Card | None, ...]
    """The pyramid as it was at first."""


def knowledge_in(view: View[PyramidPosition], position: PyramidPosition) -> Knowledge:
    game, dealt = cast("Pyramid", view.game), view.deal.start.pyramid
    return Knowledge(game, position._replace(removed=()), view.unseen, dealt)


class RatedPlan(NamedTuple):
    moves: Moves
    chance: float


class _Ratings(NamedTuple):
    rated: list[RatedPlan]
    work: float


def best_plan(known: Knowledge) -> Job[ChosenLine]:
    game, position = known.game, known.position
    if not position.turnovers_left and UNSEEN not in position.stock:
        # The unseen cards all lie buried in the waste, and a win may need none of them.
        win, _, work = yield from attempt(position, _SOLVER_BUDGET)
        if win:
            return ChosenLine(
                up_to_new_card(game, position, written_out(game, position, win)), work
            )
    first, *others = _plans(game, position)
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
    to_come = (position.talon if position.turnovers_left else position.stock).count(UNSEEN)
    estimator = estimator_for(dealt, weighting, len(unseen) - to_come)
    yield None
    foresight = Foresight(estimator)
    rated, work = list[RatedPlan](), 0.0
    for plan in plans:
        end = game.replay(position, plan)
        if len(unseen) <= _SOLVED_UP_TO and end.stock == (UNSEEN,) * len(unseen):
            chance, cost = yield from _solved(end, unseen)
            work += cost
        else:
            by_rank = Counter(card.rank for card in (*unseen, *end.stock) if card != UNSEEN)
            counts = tuple(by_rank[rank] for rank in range(KING + 1))
            waste = tuple(card.rank for card in end.waste if card.rank not in (KING, UNSEEN.rank))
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
        for move in legal[:1] if legal and is_king(legal[0]) else legal:
            after, plan = game.play(position, move)._replace(removed=()), (*reached[position], move)
            if game.is_won(after):
                return [plan]
            if UNSEEN in (*after.stock[:1], *after.waste[-1:]):
                ends.setdefault(after, plan)
            elif after not in reached:
                reached[after] = plan
                waiting.append(after)
    if not ends:  # Only in a game that was joined late can the unseen cards be out of reach.
        return [tuple(game.legal_moves(start)[:1])]
    plainest = sorted(ends, key=lambda end: (end.cards_left, ends[end][-1] == DRAW))
    return [ends[end] for end in plainest[:_MOST_PLANS]]
