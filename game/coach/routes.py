"""The best way on for a player who remembers some of the hidden cards, but not all.

A *route* is a line of known cards that wins, or ends by showing an unknown one. Those on offer are
the hint's own, and the beginnings of the solver's wins with the unknown cards filled in at random.
Each is rated twice: by how often the solver still wins after it, which takes every card to be
known, and by the coach's chance, which takes the remembered ones to be forgotten. The first weighs
as much as the share of the hidden cards that is remembered.
"""

from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ..advice import find_hint
from ..companion import possible_positions, remembered_places
from ..jobs import Job
from ..moves import Moves
from ..plans import up_to_new_card
from ..rules import AnyGame
from ..session import Session
from ..solving import Budget, BudgetSpentError, Verdict, solve, tidy_line
from . import plans

GLANCE = 250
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


def best_route(session: Session) -> Job[MemoryRoute | None]:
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
    merits: dict[Moves, float] = {}
    with suppress(BudgetSpentError):
        yield from budget.paying_for(_rate(session, routes, list(wins), merits))
    best = max(merits, key=merits.__getitem__, default=next(iter(routes)))
    return MemoryRoute(best, game.is_won(game.replay(position, best)))


def _rate(
    session: Session, routes: dict[Moves, Any], worlds: list[Any], merits: dict[Moves, float]
) -> Job[None]:
    """Fills in `merits` as it goes, for the routes that keep a win and could be the best."""
    own = yield from _route_of_the_hint(session)
    chances = {}
    for moves in dict.fromkeys(filter(None, [own, *routes])):
        chances[moves] = yield from _chance_after(session, moves)
    remembered = len(remembered_places(session))
    trust = remembered / (remembered + len(session.deal.unknown))
    for moves in sorted(chances, key=lambda moves: -chances[moves]):
        merit = (1 - trust) * chances[moves]
        if merit + trust > max(merits.values(), default=0):
            others = [world for world in worlds if world != routes.get(moves)]
            if kept := (moves in routes) + (yield from wins_after(session.game, others, moves)):
                merits[moves] = merit + trust * kept / len(worlds)


def wins_after(game: AnyGame, worlds: list[Any], moves: Moves) -> Job[int]:
    """In how many of these positions the solver sees a win at a glance, once the moves are made."""
    count = 0
    for world in worlds:
        verdict, _ = yield from solve(game, game.replay(world, moves), GLANCE)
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

    for world in islice(
        possible_positions(game, session.position, session.deal.layout), _MOST_WORLDS
    ):
        if (yield from look_at(world, GLANCE)) is Verdict.UNKNOWN:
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
    return (yield from plans.worth(played.view(), moves[-1:]))
