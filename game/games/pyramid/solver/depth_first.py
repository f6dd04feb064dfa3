"""The search. A *step* takes one card of the pyramid with one of the talon.

Two rules prune it, and neither loses a win:

- A state that fails the count test is lost.
- Of two states with the same cards, the later one is dropped: the earlier can draw its way there.
"""

from collections import defaultdict
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ....cards import KING, Cards
from ....jobs import Job
from ....moves import DRAW, Move, Moves, removal
from ..boards import CLEARED, NUMBER, UNIT, Board, Boards, boards_of
from ..rules import Pyramid, PyramidPosition, is_king
from .talon import Reach, TalonRow

InsidePairs = tuple[tuple[int, int], ...]
"""The places of each, in the order in which they leave."""


class Target(NamedTuple):
    rest: Board
    number: int
    """That of `rest`."""
    relief: int
    """By how much its inside pairs lower the need."""
    first: InsidePairs
    place: int


class Targets(NamedTuple):
    by_rank: list[tuple[int, list[Target]]]
    """By the rank that the talon must give."""
    finish: InsidePairs | None
    """Those that clear the board with no help from the talon, if any do."""


def targets(boards: Boards, start: Board) -> Targets:
    """The cards of a board that could leave next with one of the talon.

    An inside pair can be made at any later time just as well, so the search puts it off until it
    wants a card that the pair covers. That loses no win, and saves trying the pair at every moment.
    """
    by_rank = defaultdict[int, list[Target]](list)
    paths: dict[Board, InsidePairs] = {start: ()}
    # For each board, the places that were uncovered a pair earlier.
    earlier, waiting = {start: 0}, [(start, 0)]
    for board, relief in waiting:
        singles, pairs = boards.exits(board)
        in_play = 0
        for place, rest in singles:
            in_play |= 1 << place
            if not earlier[board] >> place & 1:
                target = Target(rest, NUMBER[rest], relief, paths[board], place)
                by_rank[KING - boards.ranks[place]].append(target)
        for place, other, rest in pairs:
            if rest not in paths:
                paths[rest] = (*paths[board], (place, other))
                waiting.append((rest, relief + UNIT[boards.ranks[place]]))
            earlier[rest] = earlier.get(rest, 0) | in_play
    return Targets(list(by_rank.items()), paths.get(CLEARED))


_STATES_PER_SLICE = 100

_Trail: TypeAlias = "tuple[_Trail, Target, Reach] | None"
"""The steps so far, the latest last."""
_State = tuple[int, Board, int, int, _Trail]
"""The time, the board, the talon's cards, the need, and how it came about."""
_TIME_AND_BOARD = itemgetter(0, 1)


class Steps(NamedTuple):
    """A win, without its draws and kings."""

    in_order: list[Move]
    """Those that pair the pyramid with the talon."""
    in_passing: list[Move]
    """Pairs within the pyramid or within the talon, to be made as soon as their cards meet."""


class DepthFirst:
    def __init__(self, position: PyramidPosition, budget: int, unseen: Cards = ()) -> None:
        """With `unseen`, a win is only one that some order of those cards may allow."""
        boards, talon = boards_of(position.pyramid), TalonRow(position, unseen)
        self._pyramid, self.states_left, self._talon = position.pyramid, budget, talon
        self._clearable, self._targets = boards.clearable, cache(partial(targets, boards))
        self._deadline = talon.end
        self._earliest: dict[tuple[Board, int], int] = {}
        self._open: list[_State] = []
        if boards.can_clear(boards.start, talon.supply):
            need = boards.need(boards.start, talon.supply)
            self._open.append((talon.start, boards.start, talon.whole, need, None))

    @property
    def is_exhausted(self) -> bool:
        return not self._open

    def next_win(self) -> Job[Steps | None]:
        """Each ends at an earlier time than the one before."""
        yield None
        while self._open and self.states_left:
            time, board, cards, need, trail = self._open.pop()
            if time >= self._deadline or time > self._earliest.get((board, cards), time):
                continue
            by_rank, finish = self._targets(board)
            if finish is not None:
                self._deadline = time
                return self._steps(trail, finish)
            self._open += self._following(by_rank, time, cards, need, trail)
            self.states_left -= 1
            if self.states_left % _STATES_PER_SLICE == 0:
                yield None
        return None

    def _following(
        self,
        by_rank: list[tuple[int, list[Target]]],
        time: int,
        cards: int,
        need: int,
        trail: _Trail,
    ) -> list[_State]:
        """Those that are new and pass the count test, with the one to try first at the end."""
        clearable, earliest, deadline = self._clearable, self._earliest, self._deadline
        found: list[_State] = []
        for alike, reach in self._talon.reaches(cards, time, by_rank):
            then, left, strain, _, _ = reach
            for target in alike:
                rest, number, relief, _, _ = target
                if then < earliest.get((rest, left), deadline):
                    now_needed = need + strain - relief
                    if clearable[now_needed] >> number & 1:
                        earliest[rest, left] = then
                        found.append((then, rest, left, now_needed, (trail, target, reach)))
        found.sort(key=_TIME_AND_BOARD, reverse=True)
        return found

    def _steps(self, trail: _Trail, inside: InsidePairs) -> Steps:
        pyramid = {place: card for place, card in enumerate(self._pyramid) if card}
        talon, steps = self._talon.cards, Steps([], [])
        while trail:
            trail, target, (*_, card, dug) = trail
            steps.in_order.insert(0, removal(pyramid[target.place], talon[card]))
            steps.in_passing.extend(removal(talon[one], talon[two]) for one, two in dug)
            inside += target.first
        steps.in_passing.extend(removal(pyramid[one], pyramid[two]) for one, two in inside)
        return steps


def written_out(game: Pyramid, position: PyramidPosition, steps: Steps) -> Moves:
    """Each step is made as soon as it can be, which is no later than the search made it."""
    line, to_do = [], steps.in_order[::-1]
    while not game.is_won(position):
        legal = game.legal_moves(position)
        if to_do and to_do[-1] in legal:
            move = to_do.pop()
        else:
            move = next((move for move in legal if is_king(move) or move in steps.in_passing), DRAW)
        line.append(move)
        position = game.play(position, move)
    return tuple(line)
