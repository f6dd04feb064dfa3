"""The shortest win found from each position of a game.

A move *wastes* one, plus what it adds to that win's length. No search here is complete, so each
position also gets what was found in those before and after it.
"""

from itertools import accumulate, pairwise
from math import ceil, inf
from typing import Any, NamedTuple

from ...advice import simple_move
from ...jobs import Job
from ...judge import counting_judge_for
from ...moves import Move, Moves
from ...rules import AnyGame
from ...session import Session
from ...themes import Lesson
from ...view import View
from ..winnability import winning_line

_GLANCE, _CLOSE_LOOK = 500, 2_500
"""Positions for one search."""
_MOST_GLANCES, _MOST_FOLLOWED = 50, 400
"""A game is followed move by move for so many searches, or moves. Then only samples are taken."""
_SAMPLES = 8
_MOST_CLOSE_LOOKS = 5
_MOST_DETOURS = 3
_MOVES_PER_SLICE = 500


def hints_win(game: AnyGame, position: Any) -> Job[Moves]:
    """Or else the solver's. No moves, if neither finds one."""
    win = yield from counting_judge_for(game).short_win(game, position)
    return win or (yield from winning_line(game, position))


def win_after(
    game: AnyGame, position: Any, win: Moves, move: Move, budget: int = _CLOSE_LOOK
) -> Job[Moves]:
    """From a win before the move to one after it. It searches only if a move seems wasted."""
    kept = counting_judge_for(game).adapted(game, position, win, move)
    if kept and len(kept) < len(win):
        return kept
    return (yield from _searched(game, game.play(position, move), kept, budget))


def _searched(game: AnyGame, position: Any, win: Moves, budget: int) -> Job[Moves]:
    if game.is_won(position):
        return ()
    return (yield from counting_judge_for(game).shorter_win(game, position, win, budget))


class Detour(NamedTuple):
    cursor: int
    """The position in which the move was played."""
    wasted: int
    win: Moves
    """The shortest found from there."""


def without_circles(session: Session, last: int) -> Job[list[int]]:
    """The cursors up to `last`, less those from which the game came back to the same position."""
    path: dict[Any, int] = {}
    for cursor, stage in enumerate(session.stages[: last + 1]):
        while stage.position in path:
            path.popitem()
        path[stage.position] = cursor
        if cursor % _MOVES_PER_SLICE == 0:
            yield None
    return list(path.values())


def circles_in(path: list[int]) -> list[range]:
    """The cursors that such a path leaves out."""
    gaps = (range(before + 1, cursor) for before, cursor in pairwise([-1, *path]))
    return [gap for gap in gaps if gap]


class MoveCount:
    """Along a path of cursors without circles. A *place* is an index of that path."""

    def __init__(self, session: Session, path: list[int], first: Moves, last: Moves) -> None:
        """It starts from a win at the path's last place, and any at its first."""
        self._game, self._path, self._last = session.game, path, len(path) - 1
        self._positions = [session.stages[cursor].position for cursor in path]
        self._moves = [session.line[cursor] for cursor in path[:-1]]
        self._wins = {0: first} if first else {}
        self._offer(self._last, last)
        self._looked_at: set[int] = set()

    def totals(self) -> list[int]:
        """For each cursor: the moves so far, and those of the shortest win from there."""
        totals: list[int] = []
        for place, total in enumerate(self._totals_by_place()):
            totals += (total + at - place for at in range(len(totals), self._path[place] + 1))
        return totals

    def detours(self) -> list[Detour]:
        """The worst, of those that stood up to a close look."""
        sure = [one for one in self._suspects() if one[0] in self._looked_at][:_MOST_DETOURS]
        return [Detour(self._path[place], wasted, self._win_from(place)) for place, wasted in sure]

    def take(self) -> Job[None]:
        """After each search on its way through the game, it yields the cursor."""
        glances, place = _MOST_GLANCES, 0
        while place < min(self._last, _MOST_FOLLOWED) and glances:
            place += 1
            if not self._follow(place):
                glances -= 1
                yield from self._search(place, _GLANCE)
                yield self._path[place]
            yield None
        step = ceil((self._last - place) / _SAMPLES) or 1
        for sample in range(place + step, self._last, step):
            yield from self._search(sample, _GLANCE)
            yield self._path[sample]
        yield from self._look_closely()

    def _totals_by_place(self) -> list[int]:
        ends = (self._total(place) for place in range(self._last, -1, -1))
        return [int(total) for total in accumulate(ends, min)][::-1]

    def _win_from(self, place: int) -> Moves:
        """It may begin with the player's own moves."""
        later = min((at for at in sorted(self._wins) if at >= place), key=self._total)
        return (*self._moves[place:later], *self._wins[later])

    def _look_closely(self) -> Job[None]:
        """A move only seems to waste, if the search after it missed something."""
        for _ in range(_MOST_CLOSE_LOOKS):
            worst = [place for place, _ in self._suspects()[:_MOST_DETOURS]]
            place = next((one for one in worst if one not in self._looked_at), None)
            if place is None:
                break
            self._looked_at.add(place)
            self._offer(place, self._win_from(place))
            self._offer(place + 1, self._win_from(place + 1))
            if not self._follow(place + 1):
                yield from self._search(place + 1, _CLOSE_LOOK)
            for later in range(place + 2, min(self._last, _MOST_FOLLOWED) + 1):
                known = self._total(later)
                self._follow(later)
                if self._total(later) == known:
                    break
                yield None

    def _suspects(self) -> list[tuple[int, int]]:
        """Each place whose move seems to waste some, and how many. The worst is first."""
        totals, wins = self._totals_by_place(), self._wins
        traced = (place for place in sorted(wins) if place + 1 in wins)
        wastes = ((place, totals[place + 1] - totals[place]) for place in traced)
        return sorted((one for one in wastes if one[1]), key=lambda one: -one[1])

    def _follow(self, place: int) -> bool:
        """Tries the win of the position before. Tells whether no move was wasted since."""
        if win := self._wins.get(place - 1):
            before, move = self._positions[place - 1], self._moves[place - 1]
            if kept := counting_judge_for(self._game).adapted(self._game, before, win, move):
                self._offer(place, kept)
        return bool(win) and self._total(place) <= self._total(place - 1)

    def _search(self, place: int, budget: int) -> Job[None]:
        known = self._wins.get(place, ())
        if win := (yield from _searched(self._game, self._positions[place], known, budget)):
            self._offer(place, win)

    def _offer(self, place: int, win: Moves) -> None:
        if place + len(win) < self._total(place):
            self._wins[place] = win

    def _total(self, place: int) -> float:
        return place + len(self._wins[place]) if place in self._wins else inf


def against(game: AnyGame, position: Any, win: Moves, move: Move) -> tuple[Moves, Lesson]:
    """How the win begins, as far as it takes to show why that is better than the move."""
    return counting_judge_for(game).lesson(game, position, win, move)


def obvious_first(view: View[Any]) -> list[Move]:
    """The legal moves, led by the simple player's."""
    obvious = simple_move(view)
    return sorted(view.game.legal_moves(view.position), key=lambda move: move != obvious)
