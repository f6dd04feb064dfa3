"""The hint, the solver and the coach in a companion game, on the cards that its player knows.

Those may be more than the table shows, after an Undo or a Restart. With nothing remembered the hint
is the usual one. With every card known it is that of an open deal. In between, it follows a route
to the next unknown card, so each try teaches more.

A *route* is a line of known cards that wins, or ends by showing an unknown one. Those on offer are
the hint's own, and the beginnings of the solver's wins with the unknown cards filled in at random.
Each is rated twice: by how often the solver still wins after it, which takes every card to be
known, and by the coach's chance, which takes the remembered ones to be forgotten. The first weighs
as much as the share of the hidden cards that is remembered.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, islice
from typing import Any, NamedTuple

from ..advice import Advice, find_hint
from ..cards import UNSEEN
from ..companion import (
    as_open_deal,
    has_few_ways,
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
from ..rules import AnyGame
from ..session import Session
from ..solving import Budget, BudgetSpentError, Solution, Verdict, solve, tidy_line
from . import plans
from .alternatives import no_runner_up, runner_up
from .report import RunnerUp
from .slips import Entry, Slip

_GLANCE = 400
"""Positions for the solver, where so much is unknown that a proof is unlikely."""
_WORLDS = 8
"""How many ways for the unknown cards to lie are tried, before a slip stands."""

_ROUTE_GLANCE = 250
"""Positions for the solver, for one way in which the cards could lie."""
ROUTE_BUDGET = 7_000
"""Positions for a whole hint. Then it takes the best route rated so far, or else any."""
_FOR_GLANCES = 4_000
"""Once so many of those are spent, it glances at no more ways for the cards to lie."""
_TIDYING_SLICE = 2

_WINS_WANTED, _MOST_WORLDS = 6, 40
_LONG_LOOK, _LONG_LOOKS = 2_000, 2
"""If no glance finds a win."""
_MOST_PLANS_OF_THE_HINT = 4


class MemoryRoute(NamedTuple):
    moves: Moves
    wins: bool
    """If not, there is a way for the unknown cards to lie in which the game can be won after it."""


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
        return Advice(plan, step.title, _reason_for(route))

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
        earlier = (stage.position for stage in session.stages[: session.cursor])
        was_hopeless = any(one in routes and routes[one] is None for one in earlier)
        if was_hopeless or game.is_won(position) or not remembered_places(session):
            return None
        route = routes[position] = yield from _best_route(session)
        if route:
            on_the_way = accumulate(route.moves[:-1], game.play, initial=position)
            for made, reached in enumerate(on_the_way):
                routes[reached] = route._replace(moves=route.moves[made:])
        return route


def _reason_for(route: MemoryRoute) -> Phrase:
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
    stage = session.stages[session.cursor]
    return up_to_new_card(session.game, stage.position, moves, known=stage.seen)


# Routes.


def _best_route(session: Session) -> Job[MemoryRoute | None]:
    """None if no win was found, however the unknown cards were filled in."""
    game, position, budget = session.game, session.position, Budget(ROUTE_BUDGET)
    wins: dict[Any, Moves] = {}
    with suppress(BudgetSpentError):
        # With no route the usual hint is given, so that is paid for first.
        yield from budget.paying_for(find_hint(session.view()))
        yield from _find_wins(session, wins, budget)
    if not wins:
        return None
    routes = {up_to_new_card(game, position, line): world for world, line in wins.items()}
    for moves in routes:
        if game.is_won(game.replay(position, moves)):
            return MemoryRoute(moves, wins=True)
    scores: dict[Moves, float] = {}
    with suppress(BudgetSpentError):
        yield from budget.paying_for(_rate_routes(session, routes, list(wins), scores))
    best = max(scores, key=scores.__getitem__, default=next(iter(routes)))
    return MemoryRoute(best, game.is_won(game.replay(position, best)))


def _rate_routes(
    session: Session, routes: dict[Moves, Any], worlds: list[Any], scores: dict[Moves, float]
) -> Job[None]:
    """Fills in `scores` as it goes, for the routes that keep a win and could be the best."""
    own = yield from _route_of_the_hint(session)
    chances = {}
    for moves in dict.fromkeys(filter(None, [own, *routes])):
        chances[moves] = yield from _chance_after(session, moves)
    remembered = len(remembered_places(session))
    trust = remembered / (remembered + len(session.deal.unknown))
    for moves in sorted(chances, key=lambda moves: -chances[moves]):
        score = (1 - trust) * chances[moves]
        if score + trust > max(scores.values(), default=0):
            others = [world for world in worlds if world != routes.get(moves)]
            kept = yield from _wins_after(session.game, others, moves)
            if moves in routes:
                kept += 1  # the win that this route is the beginning of
            if kept:
                scores[moves] = score + trust * kept / len(worlds)


def _wins_after(game: AnyGame, worlds: list[Any], moves: Moves) -> Job[int]:
    """In how many of these positions the solver sees a win at a glance, once the moves are made."""
    count = 0
    for world in worlds:
        verdict, _ = yield from solve(game, game.replay(world, moves), _ROUTE_GLANCE)
        count += verdict is Verdict.WINNABLE
    return count


def _find_wins(session: Session, wins: dict[Any, Moves], budget: Budget) -> Job[None]:
    """Fills in `wins` as it goes: a few ways in which the cards could lie, each with its line."""
    game, undecided = session.game, list[Any]()

    def look_at(world: Any, positions: int) -> Job[Verdict]:
        verdict, line = yield from budget.paying_for(solve(game, world, positions))
        if verdict is Verdict.WINNABLE:
            wins[world] = line  # in case there is nothing left to tidy it with
            wins[world] = yield from budget.paying_for(tidy_line(game, world, line), _TIDYING_SLICE)
        return verdict

    for world in islice(possible_positions(session.deal, session.position), _MOST_WORLDS):
        if (yield from look_at(world, _ROUTE_GLANCE)) is Verdict.UNKNOWN:
            undecided.append(world)
        if len(wins) == _WINS_WANTED or budget.spent > _FOR_GLANCES:
            break
    for world in undecided[:_LONG_LOOKS]:
        if not wins:
            yield from look_at(world, _LONG_LOOK)


def _route_of_the_hint(session: Session) -> Job[Moves]:
    """No moves, unless it comes to an unknown card soon."""
    played = session.snapshot()
    for _ in range(_MOST_PLANS_OF_THE_HINT):
        for move in (yield from find_hint(played.view())).moves:
            played.play(move)
        if played.awaits_cards or played.game.is_won(played.position):
            return played.moves[session.cursor :]
    return ()


def _chance_after(session: Session, moves: Moves) -> Job[float]:
    played = session.snapshot()
    for move in moves[:-1]:
        played.play(move)
    return (yield from plans.chance_after(played.view(), moves[-1:]))


# The solver.


def solve_as_known(session: Session, budget: int) -> Job[Solution]:
    """A win comes with a line that is fit to be watched.

    An unknown card does not matter to a win that never shows it, nor to a loss that follows
    whichever card it is.
    """
    game, position = session.game, session.position
    ways = possible_positions(session.deal, position)
    are_few = has_few_ways(session.deal)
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
        and not noted_deal(session.game, CompanionNotes(known), session.deal.outline).unknown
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
        if (yield from _is_still_a_slip(session, slip)):
            slips.append(slip)  # noqa: PERF401 - a comprehension cannot yield
    kept = entry._replace(slips=tuple(slips))
    return kept._replace(end=entry.end + entry.cost - kept.cost)


def _is_still_a_slip(session: Session, slip: Slip) -> Job[bool]:
    game, stage, known = session.game, session.stages[slip.cursor], known_at(session, slip.cursor)
    if stage.seen.issuperset(card for card in known if card != UNSEEN):
        return True
    if not slip.is_mistake:
        return False
    worlds = list(
        islice(possible_positions(session.deal._replace(layout=known), stage.position), _WORLDS)
    )
    played = yield from _wins_after(game, worlds, slip.played[:1])
    return played < (yield from _wins_after(game, worlds, slip.better))
