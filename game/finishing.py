"""The rest of a game whose win is certain on the cards seen, by moves that waste no point.

A win is certain if there are moves up to the next unseen card after which it is certain whichever
card that is. With one unseen card or none, every card's place is known, and the solver decides.
Two lines are tried at each step, so a certain win may be missed, but none is claimed falsely.
"""

from collections.abc import Iterable
from itertools import permutations
from typing import Any

from .advice import simple_move
from .cards import UNSEEN, Card, Cards
from .jobs import Job
from .moves import Moves
from .rules import AnyGame, Tally
from .session import Session
from .solving import Verdict, solve, tidy_line
from .view import View

_BUDGET = 1_000
"""Positions for one search. So late in a game, that decides nearly all."""


def find_finish(session: Session) -> Job[Moves]:
    """No moves, if there is no finish. It plays on in a copy, and chooses from the view alone."""
    game, played = session.game, session.snapshot()
    if not session.view().nears_finish:
        return ()
    while not game.is_won(played.position):
        view = played.view()
        moves = yield from _certain_moves(game, view.position, _stand_ins(view), played.tally)
        if not moves:
            return ()
        for move in moves:
            played.play(move)
        yield None
    return played.moves[session.cursor :]


def _stand_ins(view: View[Any]) -> Cards:
    """The unseen cards, told apart from each other and from the rest."""
    guess = view.deal.with_stand_ins().layout
    return tuple(guess[place] for place in view.deal.unknown)


def _certain_moves(game: AnyGame, position: Any, unseen: Cards, tally: Tally) -> Job[Moves]:
    """The moves up to the next unseen card, if the win is certain after them."""
    position = game.with_free_passes_only(position, tally)
    worlds = [_fill_in(game, position, order) for order in permutations(unseen)]
    wins = yield from _free_wins(game, worlds[0], tally)
    if len(worlds) == 1:
        return wins[0] if wins else ()

    for line in dict.fromkeys(_until_shown(game, worlds[0], win, unseen) for win in wins):
        after, _ = _tally_line(game, worlds[0], tally, line)
        outcomes = (_as_seen(game, game.replay(world, line), unseen) for world in worlds)
        for outcome, rest in dict.fromkeys(outcomes):
            if not (yield from _certain_moves(game, outcome, rest, after)):
                break
        else:
            return line
    return ()


def _free_wins(game: AnyGame, position: Any, tally: Tally) -> Job[list[Moves]]:
    """The simple player's and the solver's, if they cost nothing. Most points come first."""
    lines = [_simple_win(game, position)]
    verdict, line = yield from solve(game, position, _BUDGET)
    if verdict is Verdict.WINNABLE:
        lines.append((yield from tidy_line(game, position, line)))
    points = {}
    for line in filter(None, lines):
        after, is_free = _tally_line(game, position, tally, line)
        if is_free:
            points[line] = after.points
    return sorted(points, key=lambda line: (-points[line], len(line)))


def _simple_win(game: AnyGame, start: Any) -> Moves:
    """As a person might play it by hand. No moves, unless that wins."""
    view = View(game, start, (), start, ())
    while not game.is_won(view.position):
        if not (move := simple_move(view)):
            return ()
        view = View(game, game.play(view.position, move), (), start, (*view.since, move))
    return view.since


def _tally_line(game: AnyGame, position: Any, tally: Tally, line: Moves) -> tuple[Tally, bool]:
    """The tally after the line, and whether no move of it costs needless points in any scheme."""
    is_free = True
    for move in line:
        after = game.play(position, move)
        later = game.tally(tally, position, move, after)
        for scheme in game.schemes:
            cost = game.score(scheme, tally, position, 0) - game.score(scheme, later, after, 0)
            if cost > game.move_cost:
                is_free = False
        position, tally = after, later
    return tally, is_free


def _until_shown(game: AnyGame, position: Any, line: Moves, unseen: Cards) -> Moves:
    for count, move in enumerate(line, 1):
        position = game.play(position, move)
        if not set(unseen).isdisjoint(game.showing(position)):
            return line[:count]
    return line


def _fill_in(game: AnyGame, position: Any, cards: Iterable[Card]) -> Any:
    rest = iter(cards)
    return game.relabel(position, lambda card: next(rest) if card == UNSEEN else card)


def _as_seen(game: AnyGame, position: Any, unseen: Cards) -> tuple[Any, Cards]:
    """The position as the player sees it, and the cards that are still unseen."""
    showing = set(game.showing(position))
    rest = tuple(card for card in unseen if card not in showing)
    return game.relabel(position, lambda card: UNSEEN if card in rest else card), rest
