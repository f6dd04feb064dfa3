"""The shortest win, and the best score. Both are sums over the moves, so one search finds either.

The talon is one row, as in `talon`, but with its kings, since here they count. All states go past
its cards together, pass after pass. Of those with the same cards left, the best so far is kept.

Two of the solver's rules still hold, as they change only the order of the moves: a pair within the
pyramid waits until a card under it is wanted, and the pyramid's kings cost the same in every win.
A king on the stock always leaves: that takes one move, as a draw would.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import TypeAlias

from ....best_line import Beam, LineSearch
from ....cards import KING
from ....jobs import Job
from ....moves import DRAW, Move, Moves, removal
from ....solving import Aim
from ..boards import CLEARED, LOW_RANKS, NUMBER, UNIT, Board, Boards, boards_of
from ..losses import talon_counts
from ..rules import (
    PLACES,
    REMOVAL_POINTS,
    ROW_BONUS,
    ROWS,
    UNUSED_PASS_BONUS,
    Pyramid,
    PyramidPosition,
    is_king,
)
from .depth_first import InsidePairs, Target, targets

_STATES_PER_POSITION = 25
_STATES_PER_SLICE = 500
_BOARDS_PER_SLICE = 200

_TALON = len(PLACES)
"""A set of cards has a bit for each place of the pyramid, and from here one for each of the row."""
_BOARD = (1 << _TALON) - 1

_Trail: TypeAlias = "tuple[_Trail, InsidePairs, tuple[int, ...]] | None"
"""Each move as the bits of its cards, none for a draw, after the inside pairs that it needs."""
_State = tuple[int, int, int, _Trail]
"""The merit so far, the cards left, the need, and how it came about."""
_States = dict[int, _State]
"""By the cards left."""


class _Measure(ABC):
    """What each kind of move adds to the merit."""

    draw: int
    removal: int
    turnover: int

    def __init__(self, boards: Boards, ranks: list[int]) -> None:
        self._boards, self._ranks = boards, ranks
        self._of_rank = [
            sum(1 << at for at, other in enumerate(ranks) if other == rank)
            for rank in range(KING + 1)
        ]

    def prepare(self) -> Job[None]:
        yield None

    @abstractmethod
    def most_to_come(self, cards: int, cursor: int, *, is_last_pass: bool) -> int:
        """From removals, but for the pyramid's kings. `cursor` is the bit of the stock's top."""

    @abstractmethod
    def promise(self, merit: int, ceiling: int, cards: int) -> float:
        """A guess, which only decides how soon good lines are found."""


class _Length(_Measure):
    draw = removal = turnover = -1

    def __init__(self, boards: Boards, ranks: list[int]) -> None:
        super().__init__(boards, ranks)
        self._fewest_removals = {CLEARED: 0}

    def prepare(self) -> Job[None]:
        fewest = self._fewest_removals
        for board, number in NUMBER.items():  # Each comes after all that it leads to.
            if board and not board & ~self._boards.start:
                singles, pairs = self._boards.exits(board)
                fewest[board] = 1 + min(fewest[way[-1]] for way in (*singles, *pairs))
            if number % _BOARDS_PER_SLICE == 0:
                yield None

    def most_to_come(self, cards: int, cursor: int, *, is_last_pass: bool) -> int:
        return -self._fewest_removals[cards & _BOARD]

    def promise(self, merit: int, ceiling: int, cards: int) -> float:
        return ceiling - 0.5 * (cards & _BOARD).bit_count() - 0.25 * (cards >> _TALON).bit_count()


class _Points(_Measure):
    draw, removal, turnover = 0, REMOVAL_POINTS, -UNUSED_PASS_BONUS

    def most_to_come(self, cards: int, cursor: int, *, is_last_pass: bool) -> int:
        of_rank = self._of_rank
        stuck = self._stuck(cards, cursor) if is_last_pass else 0
        cards ^= stuck
        if stuck:
            pairs = sum(
                min((cards & of_rank[low]).bit_count(), (cards & of_rank[KING - low]).bit_count())
                for low in LOW_RANKS
            )
        else:
            pairs = (cards & ~of_rank[KING]).bit_count() // 2
        return REMOVAL_POINTS * (pairs + ((cards & of_rank[KING]) >> _TALON).bit_count())

    def promise(self, merit: int, ceiling: int, cards: int) -> float:
        return ceiling - 2 * (cards & _BOARD).bit_count() - 2 * (cards >> _TALON).bit_count()

    def _stuck(self, cards: int, cursor: int) -> int:
        """The waste, from the first card for which pyramid and stock have no partner left."""
        waste = cards & (1 << cursor) - 1 & ~_BOARD
        others = cards ^ waste
        while waste:
            top = waste.bit_length() - 1
            if self._ranks[top] != KING:
                partners = others & self._of_rank[KING - self._ranks[top]]
                if not partners:
                    break
                others ^= partners & -partners
            waste ^= 1 << top
        return waste


class PassByPass:
    def __init__(
        self, game: Pyramid, position: PyramidPosition, search: LineSearch, fewest_turnovers: int
    ) -> None:
        """No win may have fewer turnovers than given."""
        self._game, self._position, self._search = game, position, search
        self._fewest_turnovers = fewest_turnovers
        self._boards = boards = boards_of(position.pyramid)
        self._cards = (*position.pyramid, *position.talon)
        self._ranks = [card.rank if card else 0 for card in self._cards]
        self._measure = (_Length if search.aim is Aim.SHORTEST else _Points)(boards, self._ranks)

        @cache
        def ways_on(board: Board) -> tuple[dict[int, list[Target]], InsidePairs | None]:
            by_rank, finish = targets(boards, board)
            return dict(by_rank), finish

        self._ways_on = ways_on

    def run(self) -> Job[bool]:
        yield from self._measure.prepare()
        return (yield from self._search.widening(self._sweep))

    def _sweep(self, beam: Beam[_State]) -> Job[None]:
        position, end = self._position, len(self._cards)
        first, start = _TALON + len(position.waste), self._start()
        states = {start[1]: start}
        for turnovers in range(position.turnovers_left + 1):
            for cursor in range(_TALON if turnovers else first, end + 1):
                # Letting go of many states takes time too, so no list outlives its step.
                self._search.budget.spend(len(states) / _STATES_PER_POSITION)
                kept = beam.narrow((yield from self._rated(states, turnovers, cursor)))
                yield None
                states.clear()
                states = yield from self._go_past(kept, cursor)
                kept.clear()

    def _start(self) -> _State:
        """With all that is the same in every win. A turnover gives its pass's bonus back."""
        position, boards = self._position, self._boards
        merit = self._measure.removal * boards.of_rank[KING].bit_count()
        if self._search.aim is Aim.BEST_SCORE:
            merit += self._search.tally.points + ROW_BONUS * (len(ROWS) - position.rows_cleared)
            merit += UNUSED_PASS_BONUS * position.turnovers_left
        talon = (1 << len(position.talon)) - 1 << _TALON
        return merit, boards.start | talon, boards.need(boards.start, talon_counts(position)), None

    def _rated(
        self, states: _States, turnovers: int, cursor: int
    ) -> Job[list[tuple[float, int, _State]]]:
        """Those that may yet beat the best line."""
        measure, to_beat = self._measure, self._search.merit
        most_to_come, promise = measure.most_to_come, measure.promise
        owed = measure.turnover * max(0, self._fewest_turnovers - turnovers)
        may_turn_over = turnovers < self._position.turnovers_left
        rated = []
        for count, state in enumerate(states.values(), 1):
            merit, cards, _, _ = state
            ceiling = merit + owed + most_to_come(cards, cursor, is_last_pass=False)
            if not owed and not (may_turn_over and ceiling + measure.turnover > to_beat):
                ceiling = merit + most_to_come(cards, cursor, is_last_pass=True)
            if ceiling > to_beat:
                rated.append((promise(merit, ceiling, cards), ceiling, state))
            if count % _STATES_PER_SLICE == 0:
                yield None
        yield None
        return rated

    def _go_past(self, states: list[_State], cursor: int) -> Job[_States]:
        """All that can be done until the stock's top card has gone, or the waste is turned over."""
        measure, ranks, clearable = self._measure, self._ranks, self._boards.clearable
        is_at_end, top = cursor == len(ranks), 1 << cursor
        below = top - 1 & ~_BOARD
        here: _States = {state[1]: state for state in states}
        past: _States = {}
        for count, state in enumerate(states, 1):  # It grows, as cards leave the waste.
            if count % _STATES_PER_SLICE == 0:
                yield None
            merit, cards, need, trail = state
            if here[cards] is not state:
                continue
            by_rank, finish = self._ways_on(cards & _BOARD)
            if finish is not None:
                self._offer(merit + measure.removal * len(finish), (trail, finish, (0,)))
                if ranks[0] != KING:  # A king on the tip can wait while the talon is cleared.
                    continue
            if not cards & top and not is_at_end:
                _keep(past, state)
                continue
            waste = (cards & below).bit_length() - 1
            if waste > 0:
                states += [new for new in self._taking(state, waste, by_rank) if _keep(here, new)]
            if is_at_end:
                if waste > 0:
                    past[cards] = (merit + measure.turnover, cards, need, (trail, (), ()))
                continue
            for taken in self._taking(state, cursor, by_rank):
                _keep(past, taken)
            if ranks[cursor] != KING:
                _keep(past, (merit + measure.draw, cards, need, (trail, (), ())))
            if waste > 0 and ranks[waste] + ranks[cursor] == KING:
                need += UNIT[ranks[cursor]]
                if clearable[need] >> NUMBER[cards & _BOARD] & 1:
                    left, pair = cards ^ top ^ 1 << waste, (trail, (), (waste, cursor))
                    _keep(past, (merit + measure.removal, left, need, pair))
        return past

    def _taking(self, state: _State, card: int, by_rank: dict[int, list[Target]]) -> list[_State]:
        """The ways in which a card of the talon can leave: alone, or with one of the pyramid."""
        merit, cards, need, trail = state
        rank, each = self._ranks[card], self._measure.removal
        if rank == KING:
            return [(merit + each, cards ^ 1 << card, need, (trail, (), (card,)))]
        if rank not in by_rank:
            return []
        talon, clearable = cards & ~_BOARD ^ 1 << card, self._boards.clearable
        return [
            (
                merit + each * (1 + len(first)),
                talon | rest,
                need - relief,
                (trail, first, (at, card)),
            )
            for rest, number, relief, first, at in by_rank[rank]
            if clearable[need - relief] >> number & 1
        ]

    def _offer(self, merit: int, trail: _Trail) -> None:
        if merit > self._search.merit:
            self._search.offer(self._written_out(trail))

    def _written_out(self, trail: _Trail) -> Moves:
        """With the pyramid's kings put in. The trail ends with the tip, which may have gone."""
        backwards: list[Move] = []
        while trail:
            trail, inside, bits = trail
            for leaving in (bits, *reversed(inside)):
                cards = filter(None, (self._cards[bit] for bit in leaving))
                backwards.append(removal(*cards) if leaving else DRAW)
        game, position, line = self._game, self._position, []
        while not game.is_won(position):
            kings = (move for move in game.legal_moves(position) if is_king(move))
            move = next((king for king in kings if king.card in position.pyramid[1:]), None)
            line.append(move or backwards.pop())
            position = game.play(position, line[-1])
        return tuple(line)


def _keep(states: _States, state: _State) -> bool:
    """If no state with the same cards is as good."""
    known = states.get(state[1])
    if known and known[0] >= state[0]:
        return False
    states[state[1]] = state
    return True
