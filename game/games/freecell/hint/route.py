"""The win that the hint follows. It remembers nothing, so it finds it again from the moves so far.

Every move can be taken back or makes *progress*: it sends a card up, or takes one off a card that
is not its parent. Progress cannot go on for ever. So the hint cannot loop as long as it keeps to
one route between two such moves. It takes the first of these that it can afford:

1. The route from the start, if the position is on it.
2. The route from where a card last went up, and a new one wherever the player left it.
3. The route from the last progress, with the way back to it.
"""

from functools import reduce
from typing import Any, NamedTuple

from ....jobs import Job, remembered
from ....solving import Verdict
from ....view import View
from ..rules import FreeCell, FreeCellPosition
from ..solver import TIDY_BUDGET
from ..solver.best_first import ShortWinSearch, WinSearch
from ..solver.costs import FOR_A_SHORT_WIN, CostedTable
from ..solver.ordering import next_dig, one_dig_at_a_time
from ..solver.state import State, Step, Table, moves_of, step_of

FIRST_SEARCH = 7_500
"""Positions to find a win from the start. It is that search's share of the page's budget."""
ALL_SEARCHES = 9_000
"""The two later searches that may be long share what the first leaves of these."""
RETRACING = 400
"""For the routes that the player has left since a card last went up."""
QUICK_SHORTENING, QUICK_TURNS = 200, 5
SHORT_CUTS = 2
"""So many ways back to a route are shortened."""

_MOVES_PER_SLICE = 100

Steps = tuple[Step, ...]


class Route(NamedTuple):
    verdict: Verdict
    steps: Steps = ()
    """To a win. Where none was found, to the most promising progress, if there is any."""
    work: int = 0
    """The positions that it took, whether or not it was remembered."""


class Way(NamedTuple):
    """What is left of a route."""

    verdict: Verdict
    steps: Steps
    sure: int | None = None
    """The hint may choose anew after so many steps, and not only when a card goes up."""


class _Stop(NamedTuple):
    position: FreeCellPosition
    state: State


@remembered(20)
def first_route(game: FreeCell, start: FreeCellPosition) -> Job[Route]:
    """It is shortened again from where its first card goes up, which does as well as from the
    start. So a player who never comes that way does not wait for it."""
    route = yield from _route_from(start, FIRST_SEARCH)
    if route.verdict is not Verdict.WINNABLE:
        return route
    table = Table(start)
    dig = next_dig(table, table.start, route.steps)
    dug = game.replay(start, moves_of(game, start, dig))
    rest = yield from _best_of(ShortWinSearch(dug, route.steps[len(dig) :]), TIDY_BUDGET)
    return route._replace(steps=(*dig, *rest.steps))


def way_ahead(game: FreeCell, view: View[FreeCellPosition]) -> Job[Way]:
    table = CostedTable(view.anchor, FOR_A_SHORT_WIN)
    stops = yield from _stops_in(view, table)
    first = yield from _route_from(view.anchor, FIRST_SEARCH)
    dug = reduce(table.after, next_dig(table, table.start, first.steps), table.start)
    if any(stop.state.key == dug.key for stop in stops):
        first = yield from first_route(game, view.anchor)
    here = stops[-1].state
    steps = _signposts(table, table.start, first.steps).get(here.key)
    if steps is not None or first.verdict is Verdict.UNWINNABLE:
        return Way(first.verdict, steps or ())

    retracer = _Retracer(table, first)
    since_last_up = [stop for stop in stops if stop.state.home == here.home]
    if way := (yield from retracer.anew_at_each_turn(since_last_up)):
        return way
    work_left = here.work_left
    since_progress = [stop for stop in since_last_up if stop.state.work_left == work_left]
    return (yield from retracer.leading_back(since_progress))


class _Retracer:
    def __init__(self, table: CostedTable, first: Route) -> None:
        self._table, self._first = table, first
        self._budget = (ALL_SEARCHES - min(first.work, FIRST_SEARCH)) // 2

    def anew_at_each_turn(self, stops: list[_Stop]) -> Job[Way | None]:
        """None if the player has left too many routes."""
        route, signposts, work = self._first, dict[int, Steps](), 0
        for stop in stops:
            if stop.state.key not in signposts:
                if work > RETRACING:
                    return None
                route = yield from self._route_at(stop)
                if route.verdict is Verdict.UNWINNABLE:
                    return Way(route.verdict, ())
                work += 0 if route is self._first else route.work
                signposts = _signposts(self._table, stop.state, route.steps)
        return Way(route.verdict, signposts[stops[-1].state.key])

    def leading_back(self, stops: list[_Stop]) -> Job[Way]:
        """Each of these moves can be taken back, so some step always leads to the route."""
        table, short_cuts = self._table, SHORT_CUTS
        route = yield from self._route_at(stops[0])
        if not route.steps:
            return Way(route.verdict, ())
        signposts = _signposts(table, stops[0].state, route.steps)
        for position, state in stops:
            if state.key in signposts:
                continue
            ways = [(step, key) for _, key, step in table.steps(state, 0) if key in signposts]
            steps = min(((step, *signposts[key]) for step, key in ways), key=len)
            if short_cuts and route.verdict is Verdict.WINNABLE:
                short_cuts -= 1
                steps = (yield from _shortened(position, steps)).steps
                signposts = _signposts(table, state, steps)
            signposts[state.key] = steps
            yield None
        here = stops[-1].state
        steps = signposts[here.key]
        return Way(route.verdict, steps, len(_up_to_progress(table, here, steps)))

    def _route_at(self, stop: _Stop) -> Job[Route]:
        if stop.state.key == self._table.start.key:
            return self._first
        return (yield from _route_from(stop.position, self._budget))


@remembered(100)
def _route_from(position: FreeCellPosition, finding: int) -> Job[Route]:
    finder = WinSearch(position)
    yield from finder.run(finding)
    if finder.win is not None:
        route = yield from _shortened(position, tuple(finder.win))
        return route._replace(work=finder.spent + route.work)
    if finder.has_ended:
        return Route(Verdict.UNWINNABLE, work=finder.spent)
    steps = _up_to_progress(finder.table, finder.table.start, tuple(finder.most_promising))
    return Route(Verdict.UNKNOWN, steps, finder.spent)


@remembered(100)
def _shortened(position: FreeCellPosition, steps: Steps) -> Job[Route]:
    return _best_of(ShortWinSearch(position, steps, QUICK_TURNS), QUICK_SHORTENING)


def _best_of(shortener: ShortWinSearch, budget: int) -> Job[Route]:
    yield from shortener.run(budget)
    in_order = one_dig_at_a_time(shortener.table, shortener.win)
    return Route(Verdict.WINNABLE, tuple(in_order), shortener.spent)


def _stops_in(view: View[Any], table: Table) -> Job[list[_Stop]]:
    position, state = view.anchor, table.start
    stops = [_Stop(position, state)]
    for count, move in enumerate(view.since, 1):
        card, onto = step_of(position, move)
        position = view.game.play(position, move)
        if not state.home >> card & 1:
            state = table.after(state, (card, onto))
            stops.append(_Stop(position, state))
        if count % _MOVES_PER_SLICE == 0:
            yield None
    return stops


def _signposts(table: Table, state: State, steps: Steps) -> dict[int, Steps]:
    """For each state that the steps start from, by its key: those that are left."""
    signposts = {state.key: steps}
    for at, step in enumerate(steps[:-1], 1):
        state = table.after(state, step)
        signposts[state.key] = steps[at:]
    return signposts


def _up_to_progress(table: Table, state: State, steps: Steps) -> Steps:
    """None of them, if they make none."""
    work_left = state.work_left
    for count, step in enumerate(steps, 1):
        state = table.after(state, step)
        if state.work_left < work_left:
            return steps[:count]
    return ()
