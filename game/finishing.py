"""The rest of a game whose win is certain on the cards seen.

A win is certain if there are moves up to the next unseen card after which it is certain whichever
card that is. With one unseen card or none, every card's place is known, and the solver decides.
One line is tried at each step, so a certain win may be missed, but none is claimed falsely.
"""

from collections.abc import Iterable
from itertools import permutations
from typing import Any, NamedTuple

from .cards import UNSEEN, Card, Cards
from .jobs import Job
from .moves import Moves
from .rules import MOST_UNSEEN_IN_A_FINISH, AnyGame, Tally
from .session import Session
from .solving import Verdict, solve, tidied

_BUDGET = 1_000
"""Positions for one search. So late in a game, that decides nearly all."""


class Finish(NamedTuple):
    moves: Moves
    may_cost_points: bool
    """With any of the ways in which the unseen cards could lie."""


def finishing(session: Session) -> Job[Finish | None]:
    """Plays on in a copy, and chooses each move from the view alone."""
    game, played = session.game, session.snapshot()
    if game.is_won(session.position) or not game.nears_finish(session.view()):
        return None
    may_cost_points = False
    while not game.is_won(played.position):
        view = played.view()
        if len(view.unseen) > MOST_UNSEEN_IN_A_FINISH:
            step: Finish | None = Finish(game.sure_move(view.position), may_cost_points=True)
        else:
            step = yield from _proven(game, view.position, view.unseen, played.tally)
        if not (step and step.moves):
            return None
        may_cost_points |= step.may_cost_points
        for move in step.moves:
            played.play(move)
        yield None
    return Finish(played.moves[session.cursor :], may_cost_points)


def _proven(game: AnyGame, position: Any, unseen: Cards, tally: Tally) -> Job[Finish | None]:
    """The moves up to the next unseen card, if the win is certain after them."""
    worlds = [_filled(game, position, order) for order in permutations(unseen)]
    line = yield from _best_line(game, worlds[0], tally)
    if not line:
        return None
    if len(worlds) == 1:
        return Finish(line, _tallied(game, worlds[0], tally, line)[1])

    line = _until_shown(game, worlds[0], line, unseen)
    after, may_cost_points = _tallied(game, worlds[0], tally, line)
    outcomes = (_hidden(game, game.replay(world, line), unseen) for world in worlds)
    for outcome, rest in dict.fromkeys(outcomes):
        if not (step := (yield from _proven(game, outcome, rest, after))):
            return None
        may_cost_points |= step.may_cost_points
    return Finish(line, may_cost_points)


def _best_line(game: AnyGame, position: Any, tally: Tally) -> Job[Moves]:
    """Of the plain ways to win and the solver's, the one with most points, then the shortest."""
    lines = list(game.plain_wins(position))
    verdict, line = yield from solve(game, position, _BUDGET)
    if verdict is Verdict.WINNABLE:
        lines.append((yield from tidied(game, position, line)))

    def merit(line: Moves) -> tuple[int, int]:
        return _tallied(game, position, tally, line)[0].points, -len(line)

    return max(lines, key=merit, default=())


def _tallied(game: AnyGame, position: Any, tally: Tally, line: Moves) -> tuple[Tally, bool]:
    """The tally after the line, and whether a move of it takes points away."""
    costs = False
    for move in line:
        before, position, points = position, game.play(position, move), tally.points
        tally = game.tally(tally, before, move, position)
        costs |= tally.points < points
    return tally, costs


def _until_shown(game: AnyGame, position: Any, line: Moves, unseen: Cards) -> Moves:
    for count, move in enumerate(line, 1):
        position = game.play(position, move)
        if not set(unseen).isdisjoint(game.showing(position)):
            return line[:count]
    return line


def _filled(game: AnyGame, position: Any, cards: Iterable[Card]) -> Any:
    rest = iter(cards)
    return game.relabel(position, lambda card: next(rest) if card == UNSEEN else card)


def _hidden(game: AnyGame, position: Any, unseen: Cards) -> tuple[Any, Cards]:
    """The position as the player sees it, and the cards that are still unseen."""
    showing = set(game.showing(position))
    rest = tuple(card for card in unseen if card not in showing)
    return game.relabel(position, lambda card: UNSEEN if card in rest else card), rest
