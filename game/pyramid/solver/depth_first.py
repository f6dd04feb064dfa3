"""The search. A *step* takes a pair out of the pyramid, or one of its cards with one of the talon.

Two rules prune it, and neither loses a win:

- A state that fails the count test is lost.
- Of two states with the same cards, the later one is dropped: the earlier can draw its way there.
"""

from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ...cards import KING, Cards
from ...jobs import Job
from ...moves import Move
from ..boards import CLEARED, Board, boards_of
from ..pairs import removal
from ..position import PyramidPosition
from .talon import Reach, TalonRow

_STATES_PER_SLICE = 200

_Trail: TypeAlias = "tuple[_Trail, int, int | Reach] | None"
"""The steps so far, the latest last: a place, and the place or talon card that left with it."""
_State = tuple[int, Board, int, int, _Trail]
"""The time, the board, the talon's cards, the inside pairs needed, and how it came about."""
_TIME_OF = itemgetter(0)


class Steps(NamedTuple):
    """A win, without its draws and kings."""

    in_order: list[Move]
    """Those that take cards from the pyramid."""
    in_passing: list[Move]
    """Pairs of the stock and the waste, to be made as they meet."""


class DepthFirst:
    def __init__(self, position: PyramidPosition, budget: int, unseen: Cards = ()) -> None:
        """With `unseen`, a win is only one that some order of those cards may allow."""
        self._pyramid, self._budget = position.pyramid, budget
        self._boards, self._talon = boards_of(position.pyramid), TalonRow(position, unseen)
        board, cards = self._boards.start, self._talon.whole
        self._deadline = self._talon.end
        self._earliest: dict[tuple[Board, int], int] = {}
        self._open: list[_State] = []
        need = self._boards.need(board, self._talon.supply(cards))
        if self._boards.makes[board] >> need & 1:
            self._open.append((self._talon.start, board, cards, need, None))

    @property
    def is_exhausted(self) -> bool:
        return not self._open

    def next_win(self) -> Job[Steps | None]:
        """Each ends at an earlier time than the one before."""
        yield None
        while self._open and self._budget:
            time, board, cards, need, trail = self._open.pop()
            if time >= self._deadline or time > self._earliest.get((board, cards), time):
                continue
            if board == CLEARED:
                self._deadline = time
                return self._steps(trail)
            self._open += self._following(time, board, cards, need, trail)
            self._budget -= 1
            if self._budget % _STATES_PER_SLICE == 0:
                yield None
        return None

    def _following(
        self, time: int, board: Board, cards: int, need: int, trail: _Trail
    ) -> list[_State]:
        """Those that are new and pass the count test. The earliest comes last, to be tried first."""
        boards, earliest, deadline = self._boards, self._earliest, self._deadline
        makes, (singles, pairs) = boards.makes, boards.exits(board)
        found: list[_State] = []
        for place, rest in singles:
            if not makes[rest] >> need & 1:
                continue
            for reach in self._talon.reaches(cards, time, KING - boards.ranks[place]):
                then, _, left, dug = reach
                if then < earliest.get((rest, left), deadline):
                    earliest[rest, left] = then
                    now_needed = boards.need(rest, self._talon.supply(left)) if dug else need
                    if makes[rest] >> now_needed & 1:
                        found.append((then, rest, left, now_needed, (trail, place, reach)))
        found.sort(key=_TIME_OF, reverse=True)
        for place, other, (unit, base), rest in pairs:
            now_needed = need - unit if need // unit % base else need
            if makes[rest] >> now_needed & 1 and time < earliest.get((rest, cards), deadline):
                earliest[rest, cards] = time
                found.append((time, rest, cards, now_needed, (trail, place, other)))
        return found

    def _steps(self, trail: _Trail) -> Steps:
        pyramid, talon, steps = self._pyramid, self._talon.cards, Steps([], [])
        while trail:
            trail, place, other = trail
            if isinstance(other, Reach):
                steps.in_passing.extend(removal(talon[one], talon[two]) for one, two in other.dug)
            partner = talon[other.card] if isinstance(other, Reach) else pyramid[other]
            steps.in_order.insert(0, removal(*filter(None, (pyramid[place], partner))))
        return steps
