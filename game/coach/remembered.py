"""The hint, the solver and the coach in a companion game, on the cards that its player knows.

Those may be more than the table shows, after an Undo or a Restart. With nothing remembered the hint
is the usual one. With every card known it is that of an open deal. In between, it follows a route
to the next unknown card, so each try teaches more.
"""

from dataclasses import replace
from itertools import accumulate, islice
from typing import Any

from ..advice import Advice, find_hint
from ..cards import UNSEEN
from ..companion import (
    MOST_UNKNOWN_TO_LIST,
    as_open_deal,
    known_at,
    noted_deal,
    notes_of,
    possible_positions,
    remembered_places,
)
from ..deal import CompanionNotes
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..phrase import Phrase, paragraph, say, say_count
from ..plans import up_to_new_card
from ..session import Session
from ..solving import Solution, Verdict, solve, tidy_line
from .alternatives import no_runner_up, runner_up
from .report import RunnerUp
from .routes import MemoryRoute, best_route, wins_after
from .slips import Entry, Slip

_GLANCE = 400
"""Positions for the solver, where so much is unknown that a proof is unlikely."""
_WORLDS = 8
"""How many ways for the unknown cards to lie are tried, before a slip stands."""


class CompanionAdviser:
    """It keeps to its route from one hint to the next. A new one each time could go in circles."""

    def __init__(self) -> None:
        self._cards: object = None
        self._routes: dict[Any, MemoryRoute | None] = {}
        """By position, for those cards. None where no win was found."""

    def advise(self, session: Session) -> Job[Advice]:
        if _knows_all(session):
            advice = yield from find_hint(as_open_deal(session).view())
            return replace(advice, moves=_in_sight(session, advice.moves), ahead=())
        if not (route := (yield from self._route(session))):
            advice = yield from find_hint(session.view())
            if not advice.moves or session.position not in self._routes:
                return advice
            remark = say("With the cards you know, no way to win was found.")
            return replace(advice, reason_phrase=paragraph([advice.reason_phrase, remark]))
        plan = _in_sight(session, route.moves)
        step = judge_for(session.game).first_step(session.position, plan)
        return Advice(plan, step.title, _why(route))

    def second_choice(self, session: Session) -> Job[RunnerUp]:
        if _knows_all(session):
            second = yield from runner_up(as_open_deal(session).view())
            return second._replace(moves=_in_sight(session, second.moves))
        if not (yield from self._route(session)):
            return (yield from runner_up(session.view()))
        return no_runner_up(
            say("While it goes by cards that you remember, the hint keeps to one way.")
        )

    def _route(self, session: Session) -> Job[MemoryRoute | None]:
        game, position = session.game, session.position
        if (cards := (game, session.deal.layout)) != self._cards:
            self._cards, self._routes = cards, {}
        routes = self._routes
        if position in routes:
            return routes[position]
        earlier = (step.position for step in session.steps[: session.cursor])
        was_hopeless = any(one in routes and routes[one] is None for one in earlier)
        if was_hopeless or game.is_won(position) or not remembered_places(session):
            return None
        route = routes[position] = yield from best_route(session)
        if route:
            stations = accumulate(route.moves[:-1], game.play, initial=position)
            for made, station in enumerate(stations):
                routes[station] = route._replace(moves=route.moves[made:])
        return route


def _why(route: MemoryRoute) -> Phrase:
    if route.wins:
        return say_count(
            "This wins.",
            "With the cards you know, this way wins in {count} moves.",
            len(route.moves),
        )
    return say_count(
        "It shows a new card, and with the cards you know, a win is still possible.",
        "With the cards you know, this way shows a new card in {count} moves, "
        "and a win is still possible.",
        len(route.moves),
    )


def _knows_all(session: Session) -> bool:
    """By memory. A card that only filled itself in is one that the usual hint works out too."""
    has_memory = notes_of(session.deal).foreknown or remembered_places(session)
    return bool(has_memory) and not session.deal.unknown


def _in_sight(session: Session, moves: Moves) -> Moves:
    """The moves up to the first that shows a card which the table hides now."""
    step = session.steps[session.cursor]
    return up_to_new_card(session.game, step.position, moves, known=step.seen)


# The solver.


def solve_as_known(session: Session, budget: int) -> Job[Solution]:
    """A win comes with a line that is fit to be watched.

    An unknown card does not matter to a win that never shows it, nor to a loss that follows
    whichever card it is.
    """
    game, position = session.game, session.position
    ways = possible_positions(game, position, session.deal.layout)
    are_few = len(session.deal.unknown) <= MOST_UNKNOWN_TO_LIST
    worlds = list(ways) if are_few else [next(ways)]
    for world in worlds:
        verdict, line = yield from solve(game, world, budget // len(worlds) if are_few else _GLANCE)
        if verdict is Verdict.WINNABLE:
            line = yield from tidy_line(game, world, line)
            if up_to_new_card(game, position, line) == line:
                return Solution(verdict, line)
        if verdict is not Verdict.UNWINNABLE:
            return Solution(Verdict.UNKNOWN)
    return Solution(Verdict.UNWINNABLE if are_few else Verdict.UNKNOWN)


# The coach.


def as_known(session: Session) -> Session:
    """A game whose every card was known from its first move is an open deal."""
    known = known_at(session, 0)
    if (
        notes_of(session.deal).foreknown
        and not noted_deal(session.game, CompanionNotes(known)).unknown
    ):
        return as_open_deal(session)
    return session


def allow_for_memory(session: Session, entry: Entry) -> Job[Entry]:
    """The coach goes by the cards that a line has shown, and the player may have known better.

    So where cards were remembered, a slip stands only if it was a clear mistake on the cards shown,
    and the solver finds it worse with the remembered ones too.
    """
    slips = []
    for slip in entry.slips:
        if (yield from _stands(session, slip)):
            slips.append(slip)  # noqa: PERF401 - a comprehension cannot yield
    kept = entry._replace(slips=tuple(slips))
    return kept._replace(end=entry.end + entry.cost - kept.cost)


def _stands(session: Session, slip: Slip) -> Job[bool]:
    game, step, known = session.game, session.steps[slip.cursor], known_at(session, slip.cursor)
    if step.seen.issuperset(card for card in known if card != UNSEEN):
        return True
    if not slip.is_mistake:
        return False
    worlds = list(islice(possible_positions(game, step.position, known), _WORLDS))
    played = yield from wins_after(game, worlds, slip.played[:1])
    return played < (yield from wins_after(game, worlds, slip.better))
