"""The shortest win, which the solver's sweep gives, and the best score, which takes a search.

A draw ends a streak, so a state is just a board as a turn begins. It keeps the most points with
which it was reached: more points never end as fewer, not even with a floor at 0.

The sweep tells which boards can still win, and how long a winning streak can be in each turn, from
each count of cards. The best chain of such lengths, whatever their boards, is a state's ceiling.
"""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from ...best_line import Beam, LineSearch
from ...jobs import Job
from ...moves import DRAW, Move, Moves
from ...solving import Aim
from .boards import Boards
from .rules import UNUSED_CARD_BONUS, StreakGame, StreakPosition
from .solver import ArrangedCards, winning_line

_BOARDS_PER_POSITION = 25_000
"""To play one more card of every streak on so many boards costs a position."""
_STEPS_PER_POSITION = 80
_STEPS_PER_SLICE = 2_000

_Trail: TypeAlias = "tuple[_Trail, Move] | None"
_State = tuple[int, int, int, int, _Trail]
"""The points; the board as a mask and as its number; a mask of its uncovered places; the moves."""


class _Prospect(NamedTuple):
    """The most that streaks, draws and the stock can still give."""

    gain: int = -(10**6)
    """If every draw is paid in full."""
    from_floor: int = 0
    """The final score, if the points fall to 0 on the way."""


def improve(game: StreakGame, position: StreakPosition, search: LineSearch) -> Job[bool]:
    if search.aim is Aim.SHORTEST:  # Every win plays the same cards, so only the draws differ.
        search.offer((yield from winning_line(game, position)) or search.best.moves)
        return True
    scores = _ScoreSearch(game, position, search)
    yield from scores.survey()
    return (yield from search.widening(scores.sweep))


class _ScoreSearch:
    def __init__(self, game: StreakGame, position: StreakPosition, search: LineSearch) -> None:
        self._game, self._position, self._search = game, position, search
        self._table = table = ArrangedCards(game, position)
        self._cards = {place: card for place, card in enumerate(position.table) if card}
        self._going_on = {
            top: sum(1 << place for rank in ranks for place, _ in table.cards[rank])
            for top, ranks in game.followers.items()
        }
        self._winning: list[bytes] = []
        """For each turn, the boards that it may leave. In bytes, a bit is read without a copy."""
        self._prospects = defaultdict[tuple[int, int], _Prospect](_Prospect)
        """By the turn, and the cards on the board as it begins."""
        self._steps = 0

    def survey(self) -> Job[None]:
        table, budget = self._table, self._search.budget
        cost = table.numbering.cleared / _BOARDS_PER_POSITION
        winning = yield from budget.paying_for(table.still_winning(), 10 * cost)
        size = table.numbering.cleared // 8 + 1
        self._winning = [boards.to_bytes(size, "little") for boards in winning]
        holding = yield from budget.paying_for(self._boards_by_cards(), cost)
        streaks: list[tuple[int, int, int]] = []
        for turn, length, ends in table.winning_streaks(winning):
            lefts = range(len(holding) - length) if ends else ()
            streaks += ((turn, length, left) for left in lefts if ends & holding[left])
            budget.spend(cost)
            yield None
        for streak in reversed(streaks):
            self._allow_for(*streak)

    def _boards_by_cards(self) -> Job[list[Boards]]:
        """For each count of cards from 0 up, the boards that hold so many."""
        holding = [self._table.start]
        for _ in self._cards:
            boards = 0
            for place in self._cards:
                boards |= self._table.numbering.take(holding[-1], place)
            holding.append(boards)
            yield None
        return holding[::-1]

    def _allow_for(self, turn: int, length: int, left: int) -> None:
        gain, from_floor = length * (length + 1) // 2, 0
        if left:
            later = self._prospects[turn + 1, left]
            gain, from_floor = gain - self._game.draw_cost + later.gain, max(later)
        else:
            gain += self._stock_bonus(turn)
        known = self._prospects[turn, left + length]
        self._prospects[turn, left + length] = _Prospect(
            max(known.gain, gain), max(known.from_floor, from_floor)
        )

    def _stock_bonus(self, turn: int) -> int:
        return UNUSED_CARD_BONUS * (len(self._position.stock) - turn)

    def sweep(self, beam: Beam[_State]) -> Job[None]:
        search, board = self._search, sum(1 << place for place in self._cards)
        free = sum(1 << place for place in self._game.tableau.free(board))
        number = self._table.numbering.number_of(self._position)
        states: list[_State] = [(search.tally.points, board, number, free, None)]
        for turn in range(len(self._table.tops)):
            following: dict[int, _State] = {}
            for state in states:
                self._play_streaks(turn, state, following)
                if self._steps > _STEPS_PER_SLICE:
                    yield from self._pause()
            rated: list[tuple[float, int, _State]] = []
            merit = search.merit
            for state in following.values():
                points, board, _, _, _ = state
                gain, from_floor = self._prospects[turn + 1, board.bit_count()]
                ceiling = max(points + gain, from_floor) + self._game.bonuses_on(board)
                if ceiling > merit:
                    rated.append((ceiling, ceiling, state))
                self._steps += 1
                if self._steps > _STEPS_PER_SLICE:
                    yield from self._pause()
            states = beam.narrow(rated)

    def _pause(self) -> Job[None]:
        self._search.budget.spend(self._steps / _STEPS_PER_POSITION)
        self._steps = 0
        yield None

    def _play_streaks(self, turn: int, state: _State, following: dict[int, _State]) -> None:
        """Offers the wins, and notes each other end that can win, with the next card drawn."""
        game, winning, step = self._game, self._winning[turn], self._table.numbering.step
        beneath, covers = game.tableau.beneath, game.tableau.cover_masks
        points, board, number, free, trail = state
        streak = 0 if turn else self._search.tally.streak
        points += game.bonuses_on(board)  # Each end gives back those that it has not earned.
        waiting = [(points, board, number, free, trail, streak, self._table.tops[turn].rank)]
        met = set()
        for points, board, number, free, trail, streak, top in waiting:
            if not board:
                if points + self._stock_bonus(turn) > self._search.merit:
                    self._search.offer(_moves_of(trail))
            elif winning[number >> 3] >> (number & 7) & 1:
                kept = max(0, points - game.bonuses_on(board) - game.draw_cost)
                if board not in following or kept > following[board][0]:
                    following[board] = (kept, board, number, free, (trail, DRAW))
            playable, nth = free & self._going_on[top], streak + 1
            while playable:
                place = playable.bit_length() - 1
                playable ^= 1 << place
                card, rest = self._cards[place], board ^ 1 << place
                if (rest, card.rank) in met:
                    continue
                met.add((rest, card.rank))
                now_free, then = free ^ 1 << place, number + step[place]
                for below in beneath[place]:
                    if not rest & covers[below]:
                        now_free |= 1 << below
                waiting.append(
                    (points + nth, rest, then, now_free, (trail, Move(card)), nth, card.rank)
                )
        self._steps += 2 * len(waiting)


def _moves_of(trail: _Trail) -> Moves:
    backwards = []
    while trail:
        trail, move = trail
        backwards.append(move)
    return tuple(reversed(backwards))
