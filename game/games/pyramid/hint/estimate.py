"""The chance to win: at a glance, and averaged over the cards that could show next.

A glance is a weighted sum of eight measures, as log-odds. It sees ranks only. The coach fits its
scale to the hint's results; see `game.coach.calibration`.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import exp, inf, log1p
from operator import mul
from typing import NamedTuple

from ....cards import ACE, KING, SUITS, Card
from ....jobs import Job
from ..boards import CLEARED, Board, boards_of, can_meet
from ..rules import PLACES

Ranks = tuple[int, ...]
"""A pile, with its top card last."""
Counts = tuple[int, ...]
"""How many cards there are of each rank."""


class Measures(NamedTuple):
    constant: float
    waste: float
    """How many cards it holds."""
    wanted: float
    """The logarithm of how many cards the talon must give, at the least."""
    wanted_per_draw: float
    waiting: float
    """The logarithm of how many draws that takes, if each is a random card of the deal's stock."""
    digging_per_draw: float
    """How deep in the waste the last card lies that cannot be done without."""
    scarcity: float
    """Each card of the pyramid adds the more, the fewer partners it has."""
    next_clears: float
    """The chance that the next card pairs with one of the pyramid ..."""
    next_digs: float
    """... and with the waste's top."""


class Weighting(NamedTuple):
    weights: Measures
    fading: float
    """What a waste card is worth as a partner, beside the one on it."""


WITH_PASSES_LEFT = Weighting(
    Measures(
        constant=14.9,
        waste=0,
        wanted=-1.6,
        wanted_per_draw=0.25,
        waiting=-1.8,
        digging_per_draw=-0.25,
        scarcity=-0.15,
        next_clears=1.55,
        next_digs=0,
    ),
    fading=1.0,
)
IN_THE_LAST_PASS = Weighting(
    Measures(
        constant=6.9,
        waste=-0.17,
        wanted=-3.47,
        wanted_per_draw=3.2,
        waiting=-0.78,
        digging_per_draw=-4.72,
        scarcity=-0.03,
        next_clears=1.73,
        next_digs=1.59,
    ),
    fading=0.7,
)

_LONGEST_WAIT = 200.0


class _Prospect(NamedTuple):
    """The measures that depend on the board alone."""

    wanted: int
    waiting: float


class Estimator:
    """For one deal."""

    def __init__(self, pyramid: tuple[Card | None, ...], weighting: Weighting, absent: int) -> None:
        """`absent` is how many of the unseen cards no draw will show, as some have gone unnamed."""
        self._absent = absent
        self.boards, self._weighting = boards_of(pyramid), weighting
        self._stock = [len(SUITS) - places.bit_count() for places in self.boards.of_rank[:KING]]
        self._stock_size = sum(self._stock[1:])
        self._prospects = {CLEARED: _Prospect(0, 0.0)}
        self._partners: dict[Board, list[tuple[int, int]]] = {}

    def chance(self, board: Board, waste: Ranks, unseen: Counts) -> float:
        if board == CLEARED:
            return 1.0
        if (measures := self._measures(board, waste, unseen)) is None:
            return 0.0
        return 1 / (1 + exp(-sum(map(mul, self._weighting.weights, measures))))

    def _measures(self, board: Board, waste: Ranks, unseen: Counts) -> Measures | None:
        """None for a game that fails the count test."""

        def is_deep_enough(depth: int) -> bool:
            supply = list(unseen)
            for rank in waste[len(waste) - depth :]:
                supply[rank] += 1
            return self.boards.can_clear(board, supply)

        depth = bisect_left(range(len(waste) + 1), True, key=is_deep_enough)
        if depth > len(waste):
            return None
        wanted, waiting = self._prospect(board)
        to_come = self._to_come(unseen)
        draws, ranks = 1 + sum(to_come[:KING]), self.boards.ranks
        awaited = {KING - ranks[place] for place, _ in self.boards.exits(board).singles}
        return Measures(
            constant=1,
            waste=len(waste),
            wanted=log1p(wanted),
            wanted_per_draw=wanted / draws,
            waiting=log1p(min(waiting, _LONGEST_WAIT)),
            digging_per_draw=depth / draws,
            scarcity=self._scarcity(board, waste, to_come),
            next_clears=sum(to_come[rank] for rank in awaited) / draws,
            next_digs=to_come[KING - waste[-1]] / draws if waste else 0,
        )

    def _to_come(self, unseen: Counts) -> Sequence[float]:
        """How many of each rank the draws can be expected to show."""
        if not self._absent:
            return unseen
        share = 1 - self._absent / max(sum(unseen), self._absent)
        return [share * count for count in unseen]

    def _prospect(self, board: Board) -> _Prospect:
        if known := self._prospects.get(board):
            return known
        singles, pairs = self.boards.exits(board)
        at_once = [self._prospect(rest) for *_, rest in pairs]
        wanted = [prospect.wanted for prospect in at_once]
        after_rank: dict[int, float] = {}
        for place, rest in singles:
            rank, prospect = KING - self.boards.ranks[place], self._prospect(rest)
            wanted.append(prospect.wanted + 1)
            after_rank[rank] = min(prospect.waiting, after_rank.get(rank, inf))
        waiting = min([self._wait_for(after_rank), *(prospect.waiting for prospect in at_once)])
        self._prospects[board] = _Prospect(min(wanted), waiting)
        return self._prospects[board]

    def _wait_for(self, after_rank: dict[int, float]) -> float:
        """Draws until a rank comes that is worth taking, and the wait after it."""
        best, total, cards = inf, float(self._stock_size), 0
        for rank in sorted(after_rank, key=after_rank.__getitem__):
            if count := self._stock[rank]:
                total, cards = total + count * after_rank[rank], cards + count
                best = min(best, total / cards)
        return best

    def _scarcity(self, board: Board, waste: Ranks, unseen: Sequence[float]) -> float:
        """A partner inside the pyramid counts half."""
        supply, worth = list[float](unseen), 1.0
        for rank in reversed(waste):
            worth *= self._weighting.fading
            supply[rank] += worth
        if board not in self._partners:
            self._partners[board] = self._partners_inside(board)
        return sum(2 / (1 + 2 * supply[rank] + inside) for rank, inside in self._partners[board])

    def _partners_inside(self, board: Board) -> list[tuple[int, int]]:
        """For each card but the kings: its partners' rank, and how many of them it can meet."""
        ranks, of_rank = self.boards.ranks, self.boards.of_rank
        return [
            (KING - ranks[at], (board & of_rank[KING - ranks[at]] & can_meet(at)).bit_count())
            for at in PLACES
            if board >> at & 1 and ranks[at] != KING
        ]


estimator_for = lru_cache(maxsize=4)(Estimator)


# Looking ahead.

_ESTIMATE_COST, _LOOK_UP_COST = 0.4, 0.05
"""In positions."""

_Table = tuple[Board, Ranks]
"""The pyramid and the waste, which has no kings."""


class Foresight:
    """For one decision, whose plans soon lead to the same tables."""

    def __init__(self, estimator: Estimator) -> None:
        self._boards, self._estimate = estimator.boards, cache(estimator.chance)

    @property
    def work(self) -> float:
        """In positions, so far."""
        hits, misses, *_ = self._estimate.cache_info()
        return _ESTIMATE_COST * misses + _LOOK_UP_COST * hits

    def chance(self, table: _Table, unseen: Counts, depth: int) -> Job[float]:
        """Before the next card shows, with the best play on so many cards."""
        if table[0] == CLEARED or not self._estimate(*table, unseen):
            return float(table[0] == CLEARED)
        total, choices = 0.0, self._without_a_draw(table)
        for rank in range(ACE, KING + 1):
            if count := unseen[rank]:
                rest = (*unseen[:rank], count - 1, *unseen[rank + 1 :])
                best = self._best_after(choices, rank, rest)
                if depth > 1:
                    total += count * (yield from self.chance(best, rest, depth - 1))
                else:
                    total += count * self._estimate(*best, rest)
                yield None
        return total / sum(unseen)

    def _best_after(self, tables: list[_Table], rank: int, unseen: Counts) -> _Table:
        """Once a card of this rank has left the stock."""
        used = (after for table in tables for after in _ways_to_use(table, rank))
        return max(self._without_a_draw(*used), key=lambda end: self._estimate(*end, unseen))

    def _without_a_draw(self, *tables: _Table) -> list[_Table]:
        """These, and all that pairs of the pyramid and the waste's top can make of them."""
        found, ranks = list(dict.fromkeys(tables)), self._boards.ranks
        known = set(found)
        for board, waste in found:
            singles, pairs = self._boards.exits(board)
            following = [(rest, waste) for *_, rest in pairs]
            if waste:
                wanted = KING - waste[-1]
                following += [(rest, waste[:-1]) for at, rest in singles if ranks[at] == wanted]
            found += [table for table in following if table not in known]
            known.update(following)
        return found


def _ways_to_use(table: _Table, rank: int) -> Iterator[_Table]:
    """To pair it with the pyramid is to draw it, and pair it from the waste."""
    board, waste = table
    yield table if rank == KING else (board, (*waste, rank))
    if waste and waste[-1] + rank == KING:
        yield board, waste[:-1]
