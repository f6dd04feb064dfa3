"""A deal's level: how soon its cards turn up for a hasty player who does not peek.

Such a player hardly ever wins with two suits or four, so its wins would say nothing. But a deal
that opens up early for it is one that better players win more often.
"""

from itertools import pairwise
from random import Random

from ...deal import Dealt
from ...jobs import Job
from .rules import Spider, SpiderPosition
from .steps import RANK, Pile, Piles, Step, Table, can_be_dealt_on, rows_of, table_after

_GAMES = 10

_LIMITS = {1: (13.7, 21.2), 2: (24.2, 29.5), 4: (28.7, 32.3)}
"""By the number of suits: the most `cards_left_down` of an Easy deal, and of a Medium one. Each
level has a third of all deals."""

_HIDDEN, _BREAK, _JOINT, _IN_USE = 4, 3, 2, 1
_WHIM = 3
"""The most by which the player overrates a step."""


class _Pile(Pile):
    __slots__ = ("disorder",)

    def __init__(self, cards: bytes) -> None:
        super().__init__(cards)
        self.disorder = _HIDDEN * self.hidden + _IN_USE * bool(cards)
        for under, card in pairwise(cards[self.hidden :]):
            if under != card + 1:
                self.disorder += _JOINT if under & RANK == (card & RANK) + 1 else _BREAK


def level(game: Spider, start: SpiderPosition) -> Job[Dealt]:
    easy, medium = _LIMITS[game.suits]
    left = yield from cards_left_down(start)
    if left <= easy:
        return Dealt.EASY
    return Dealt.MEDIUM if left <= medium else Dealt.HARD


def cards_left_down(start: SpiderPosition) -> Job[float]:
    """How many are face down when the player draws, or gives up: the mean over a few games."""
    piles, whim, counts = Piles(_Pile), Random(0), []
    for _ in range(_GAMES):
        table = _played_out(piles, piles.table_of(start), whim)
        counts.append(sum(pile.hidden for pile in table))
        for row in rows_of(start):
            while not can_be_dealt_on(table):
                table = table_after(table, _best(table, piles.fills(table)))
            table = _played_out(piles, piles.dealt_on(table, row), whim)
            counts.append(sum(pile.hidden for pile in table))
            yield None
    return sum(counts) / len(counts)


def _played_out(piles: Piles[_Pile], table: Table[_Pile], whim: Random) -> Table[_Pile]:
    """Once no step lessens the disorder."""
    while True:
        best, most = None, 0.0
        for step in piles.steps(table):
            if (gain := _gain(table, step)) > 0 and (liking := gain + _WHIM * whim.random()) > most:
                best, most = step, liking
        if not best:
            return table
        table = table_after(table, best)


def _best(table: Table[_Pile], steps: list[Step[_Pile]]) -> Step[_Pile]:
    return max(steps, key=lambda step: _gain(table, step))


def _gain(table: Table[_Pile], step: Step[_Pile]) -> int:
    source, target, left, built, _, _, _ = step
    return table[source].disorder + table[target].disorder - left.disorder - built.disorder
