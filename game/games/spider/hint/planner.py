"""Making a plan, and keeping to it from one hint to the next with nothing to go on but the view.

The solver makes the plan where every card is known, and else the search does. Most moves can be
taken back, so planning afresh after each could go round in a ring. So the plan is made where a card
last showed, and again only where the player left it.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, cast

from ....cards import Cards
from ....jobs import Job, list_in_slices, remembered
from ....moves import Moves
from ....solving import Verdict, solve
from ....view import View
from ..rules import Spider, SpiderPosition
from ..tidying import shortened
from .choice import FULL_EFFORT, REMEMBERED_SEARCHES, Seen, search, written_out
from .search import WINS, Effort


class PlanBudget(NamedTuple):
    for_solver: int
    """Positions, if every card is known."""
    effort: Effort


FIRST_BUDGET = PlanBudget(400, FULL_EFFORT)
LATER_BUDGET = PlanBudget(300, Effort(patience=200, most=600, limit=600))
LAST_BUDGET = PlanBudget(150, Effort(patience=100, most=200, limit=300))
"""For the plan where a card last showed, one where the player left another, and any other."""
FROM_THE_START, FROM_THE_LAST_DRAW = 1800, 400
"""The solver's positions for a whole win, which outlasts the cards that it turns up."""
GLANCE = 100
"""Positions in which the solver wins most endgames."""

ALLOWANCE = 2500
"""Retracing ends once the plans that the player left have cost so many positions."""
OVERHEAD = 30
"""Beginning a search and writing its plan out, counted as so many."""

_SLICE = 200

Station = tuple[Cards, ...]
"""A position, by its face-up cards."""


class HintPlan(NamedTuple):
    moves: Moves
    wins: bool
    work: int
    stations: dict[Station, int]
    """The positions at which it applies, each with the number of moves already made."""

    def resumed(self, station: Station) -> "HintPlan":
        return self._replace(moves=self.moves[self.stations[station] :])


def _station(position: SpiderPosition) -> Station:
    return tuple([column.up for column in position.columns])


def _stations(game: Spider, position: SpiderPosition, moves: Moves) -> dict[Station, int]:
    positions = accumulate(moves[:-1], game.play, initial=position)
    return {_station(position): made for made, position in enumerate(positions)}


# Making a plan.


@remembered(REMEMBERED_SEARCHES)
def _solved(game: Spider, position: SpiderPosition, budget: int) -> Job[HintPlan]:
    """If the solver finds no win, a plan that applies nowhere."""
    work = 0
    for positions in (GLANCE, budget):
        verdict, line = yield from solve(game, position, positions)
        work += positions
        if verdict is not Verdict.UNKNOWN:
            break
    if verdict is not Verdict.WINNABLE:
        return HintPlan((), wins=False, work=work, stations={})
    line = yield from shortened(game, position, line)
    return HintPlan(line, wins=True, work=work, stations=_stations(game, position, line))


@remembered(REMEMBERED_SEARCHES)
def _searched(seen: Seen, effort: Effort) -> Job[HintPlan]:
    ways, work = yield from search(seen, effort)
    moves = (yield from written_out(seen, ways[0])) if ways else ()
    wins = bool(ways) and ways[0].kind == WINS
    return HintPlan(moves, wins, work + OVERHEAD, _stations(seen.game, seen.position, moves))


def _plan(
    view: View[SpiderPosition], position: SpiderPosition, budget: PlanBudget
) -> Job[HintPlan]:
    work = 0
    if not view.hidden:
        plan = yield from _solved(cast("Spider", view.game), position, budget.for_solver)
        if plan.wins:
            return plan
        work = plan.work
    plan = yield from _searched(Seen.at(view, position), budget.effort)
    return plan._replace(work=plan.work + work)


# Keeping to a plan.


def way_ahead(view: View[SpiderPosition]) -> Job[HintPlan]:
    """What remains of the earliest plan that passes through the present position."""
    game, here = cast("Spider", view.game), _station(view.position)
    line = accumulate(view.since, game.play, initial=view.anchor)
    positions = yield from list_in_slices(line, _SLICE)
    if not view.hidden:
        last_draw = _last_change([position.draws_left for position in positions])
        for at in sorted({0, last_draw}):
            budget = FROM_THE_LAST_DRAW if at else FROM_THE_START
            plan = yield from _solved(game, positions[at], budget)
            if here in plan.stations:
                return plan.resumed(here)

    last_shown = _last_change([(position.face_down, position.draws_left) for position in positions])
    positions = positions[last_shown:]
    if retraced := (yield from _retraced(view, positions)):
        return retraced.resumed(here)

    positions = positions[_last_change([len(position.finished) for position in positions]) :]
    for at in _round_numbers(len(positions) - 1):
        plan = yield from _plan(view, positions[at], LAST_BUDGET)
        if here in plan.stations:
            break
    return plan.resumed(here)


def _retraced(
    view: View[SpiderPosition], positions: Sequence[SpiderPosition]
) -> Job[HintPlan | None]:
    """From a row of plans, each made where the line left the one before for the last time.

    So a move by a plan leads on along it, or onto an earlier one, or to progress.
    """
    stations = yield from list_in_slices(map(_station, positions), _SLICE)
    last_visit = {station: at for at, station in enumerate(stations)}
    at, work = 0, 0 if view.hidden else ALLOWANCE // 2  # The solver has had its share.
    while work < ALLOWANCE:
        plan = yield from _plan(view, positions[at], LATER_BUDGET if at else FIRST_BUDGET)
        if stations[-1] in plan.stations:
            return plan
        work += plan.work
        at = 1 + max(last_visit.get(station, -1) for station in plan.stations)
    return None


def _last_change(progress: Sequence[object]) -> int:
    return progress.index(progress[-1])


def _round_numbers(count: int) -> list[int]:
    """For a line too long to retrace: the moves at which to plan. For 27: 0, 16, 24 and 27.

    The plan from a rounder number holds for longer, so in the end one is followed to its last move.
    """
    return sorted({count - count % 4**power for power in range(count.bit_length() + 1)})
