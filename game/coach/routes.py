"""The best way on for a player who remembers some of the hidden cards, but not all.

A *route* is a line of known cards that wins, or ends by showing an unknown one. Those on offer are
the hint's own, and the beginnings of the solver's wins with the unknown cards filled in at random.
Each is rated twice: by how often the solver still wins after it, which takes every card to be
known, and by the coach's chance, which takes the remembered ones to be forgotten. The first weighs
as much as the share of the hidden cards that is remembered.
"""

from itertools import chain, islice
from typing import Any, NamedTuple

from ..advice import hinting
from ..companion.knowledge import remembered_places, ways_to_lie
from ..jobs import Job
from ..moves import Moves
from ..plans import up_to_new_card
from ..rules import AnyGame
from ..session import Session
from ..solving import Verdict, solve, tidied
from . import plans

GLANCE = 250
"""Positions for the solver, for one way in which the cards could lie."""

_WINS_WANTED, _MOST_WORLDS = 6, 40
_LONG_LOOK, _LONG_LOOKS = 4_000, 2
"""If no glance finds a win."""
_MOST_PLANS_OF_THE_HINT = 4


class MemoryRoute(NamedTuple):
    moves: Moves
    wins: bool
    """If not, there is a way for the unknown cards to lie in which the game can be won after it."""


def best_route(session: Session) -> Job[MemoryRoute | None]:
    """None if no win was found, however the unknown cards were filled in."""
    game, position = session.game, session.position
    wins = yield from _some_wins(session)
    if not wins:
        return None
    routes = {up_to_new_card(game, position, line): world for world, line in wins.items()}
    for moves in routes:
        if game.is_won(game.replay(position, moves)):
            return MemoryRoute(moves, wins=True)
    own = yield from _route_of_the_hint(session)
    chances = {}
    for moves in dict.fromkeys(filter(None, [own, *routes])):
        chances[moves] = yield from _chance_after(session, moves)
    remembered = len(remembered_places(session))
    trust = remembered / (remembered + len(session.deal.unknown))
    best: Moves = ()
    best_merit = 0.0
    for moves in sorted(chances, key=lambda moves: -chances[moves]):
        merit = (1 - trust) * chances[moves]
        if merit + trust > best_merit:
            others = [world for world in wins if world != routes.get(moves)]
            kept = (moves in routes) + (yield from wins_after(game, others, moves))
            if kept and (merit := merit + trust * kept / len(wins)) > best_merit:
                best, best_merit = moves, merit
    return MemoryRoute(best, game.is_won(game.replay(position, best)))


def wins_after(game: AnyGame, worlds: list[Any], moves: Moves) -> Job[int]:
    """In how many of these positions the solver sees a win at a glance, once the moves are made."""
    count = 0
    for world in worlds:
        verdict, _ = yield from solve(game, game.replay(world, moves), GLANCE)
        count += verdict is Verdict.WINNABLE
    return count


def _some_wins(session: Session) -> Job[dict[Any, Moves]]:
    """A few ways in which the unknown cards could lie, each with a line that wins."""
    game, wins, undecided = session.game, dict[Any, Moves](), list[Any]()
    worlds = islice(ways_to_lie(game, session.position, session.deal.layout), _MOST_WORLDS)
    glances = ((world, GLANCE) for world in worlds)
    long_looks = ((world, _LONG_LOOK) for world in islice(undecided, _LONG_LOOKS) if not wins)
    for world, budget in chain(glances, long_looks):
        verdict, line = yield from solve(game, world, budget)
        if verdict is Verdict.WINNABLE:
            wins[world] = yield from tidied(game, world, line)
        elif verdict is Verdict.UNKNOWN and budget == GLANCE:
            undecided.append(world)
        if len(wins) == _WINS_WANTED:
            break
    return wins


def _route_of_the_hint(session: Session) -> Job[Moves]:
    """No moves, unless it comes to an unknown card soon."""
    played = session.snapshot()
    for _ in range(_MOST_PLANS_OF_THE_HINT):
        for move in (yield from hinting(played.view())).moves:
            played.play(move)
        if played.awaits_cards or played.game.is_won(played.position):
            return played.moves[session.cursor :]
    return ()


def _chance_after(session: Session, moves: Moves) -> Job[float]:
    played = session.snapshot()
    for move in moves[:-1]:
        played.play(move)
    return (yield from plans.worth(played.view(), moves[-1:]))
