"""The hint for a companion game, which may know cards from before an Undo or a Restart.

With nothing remembered it is the usual hint. With every card known it is that of an open deal. In
between, it follows a route to the next unknown card, so each try teaches more.
"""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from ..advice import Advice, hinting
from ..coach.report import RunnerUp
from ..coach.runner_up import no_runner_up, runner_up
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..phrase import Phrase, paragraph, say, say_count
from ..plans import up_to_new_card
from ..session import Session
from .knowledge import laid_open, notes_of, remembered_places
from .routes import MemoryRoute, best_route


class CompanionAdviser:
    """It keeps to its route from one hint to the next. A new one each time could go in circles."""

    def __init__(self) -> None:
        self._cards: object = None
        self._routes: dict[Any, MemoryRoute | None] = {}
        """By position, for those cards. None where no win was found."""

    def advise(self, session: Session) -> Job[Advice]:
        if _knows_all(session):
            advice = yield from hinting(laid_open(session).view())
            return replace(advice, moves=_in_sight(session, advice.moves), ahead=())
        if not (route := (yield from self._route(session))):
            advice = yield from hinting(session.view())
            if not advice.moves or session.position not in self._routes:
                return advice
            remark = say("With the cards you know, no way to win was found.")
            return replace(advice, reason_phrase=paragraph([advice.reason_phrase, remark]))
        plan = _in_sight(session, route.moves)
        step = judge_for(session.game).first_step(session.position, plan)
        return Advice(plan, step.title, _why(route))

    def second_choice(self, session: Session) -> Job[RunnerUp]:
        if _knows_all(session):
            second = yield from runner_up(laid_open(session).view())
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
