"""Solves a position with every card known, on all boards at once.

`boards` draws the encoding: a set of boards is one integer, and one shift plays a card on all
of them. The sweep goes through the *turns*: turn 0 has the waste's top card, and each later one
the next card of the stock.

    reached ──offer to the ranks that go on the turn's card──▶ new boards ─┐
       ▲                  ▲                                                │
       │                  └──offer to the ranks that go on the card taken──┤
       └────────────────────────────for the next turn──────────────────────┘

The only pruning: no board is offered to the same rank twice. That loses no win, because whatever
could follow the second offer could follow the first, and then wait by turning the stock.

A sweep takes some hundredths of a second at most, so it needs no budget and always decides.
`tracing` then finds the moves.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from ...cards import UNSEEN, Card
from ...jobs import Job, remembered
from ...moves import Move, Moves
from ...solving import Solution, Verdict
from ...view import View
from .boards import Boards, holds, numbering_of
from .rules import RANKS, StreakGame, StreakPosition
from .tracing import Turn, by_offers, by_search

_MOST_BOARDS_WITH_OFFERS = 50_000
"""In the columns a sweep's offers would fill 20 MB, and nearly double its time."""
_SMALL_TURNS_PER_SLICE = 4
"""With no more boards than that, so many turns cost as much as another solver's slice."""

_Offers = dict[int, Boards]
"""For each rank, the boards on which a card of that rank may be played next."""


class _RankPlayed(NamedTuple):
    """The cards of one rank, each played on many boards."""

    rank: int
    before: Boards
    after: Boards


class ArrangedCards:
    """A position's cards, arranged for sweeping."""

    def __init__(self, game: StreakGame, position: StreakPosition) -> None:
        self.game, self.numbering = game, numbering_of(game.tableau)
        self.start: Boards = 1 << self.numbering.number_of(position)
        self.tops = (position.waste[-1], *position.stock)
        self.cards: dict[int, list[tuple[int, Card]]] = {rank: [] for rank in RANKS}
        for place, card in enumerate(position.table):
            if card and card != UNSEEN:
                self.cards[card.rank].append((place, card))

    def offers_after(self, top: Card, boards: Boards) -> _Offers:
        return dict.fromkeys(self.game.followers[top.rank], boards)

    def streaks(
        self, offers: _Offers, offered: _Offers | None = None, *, backwards: bool = False
    ) -> Iterator[list[_RankPlayed]]:
        """The first cards of all streaks, then the second cards, and so on.

        Offers that are in `offered` are passed over, and the others are added to it.
        """
        step = self.numbering.put_back if backwards else self.numbering.take
        next_ranks = self.game.takers if backwards else self.game.followers
        while offers:
            plays = []
            for rank, boards in offers.items():
                fresh, after = boards, 0
                if offered is not None:
                    known = offered.get(rank, 0)
                    offered[rank] = known | boards
                    fresh = offered[rank] ^ known
                for place, _ in self.cards[rank] if fresh else ():
                    if result := step(fresh, place):
                        after = after | result if after else result  # even `0 |` makes a copy
                if after:
                    plays.append(_RankPlayed(rank, fresh, after))
            offers = {}
            for rank, _, after in plays:
                for other in next_ranks[rank]:
                    offers[other] = offers[other] | after if other in offers else after
            yield plays

    def sweep(self, *, keeps_offers: bool = False) -> Iterator[Turn]:
        reached = self.start
        offered: _Offers = {}
        for top in self.tops:
            before, offers = reached, []
            for plays in self.streaks(self.offers_after(top, before), offered):
                for rank, fresh, after in plays:
                    if keeps_offers:
                        offers.append((rank, fresh))
                    reached |= after
            yield Turn(top, before, reached, offers)

    def still_winning(self) -> Job[list[Boards]]:
        """For each turn, the boards that may be left when it ends, with the game still won."""
        winning = [1 << self.numbering.cleared]
        for top in reversed(self.tops[1:]):
            boards = winning[-1]
            for plays in self.streaks(dict.fromkeys(RANKS, boards), {}, backwards=True):
                for rank, _, after in plays:
                    if rank in self.game.followers[top.rank]:
                        boards |= after
            winning.append(boards)
            yield None
        return winning[::-1]

    def winning_streaks(self, winning: list[Boards]) -> Iterator[tuple[int, int, Boards]]:
        """Each turn, each length from 0 up, and the boards that such a streak leaves in a win."""
        for number, (turn, may_be_left) in enumerate(zip(self.sweep(), winning, strict=True)):
            starts = turn.before & winning[number - 1] if number else turn.before
            yield number, 0, starts & may_be_left
            for length, plays in enumerate(self.streaks(self.offers_after(turn.top, starts)), 1):
                yield number, length, reduce(or_, (play.after for play in plays), 0) & may_be_left


@remembered(256)
def winning_line(game: StreakGame, position: StreakPosition) -> Job[Moves | None]:
    """A win that turns the fewest stock cards, or None if there is no win."""
    table, turns = ArrangedCards(game, position), []
    keeps_offers = table.numbering.cleared <= _MOST_BOARDS_WITH_OFFERS
    turns_per_slice = _SMALL_TURNS_PER_SLICE if keeps_offers else 1
    for turn in table.sweep(keeps_offers=keeps_offers):
        turns.append(turn)
        if holds(turn.after, table.numbering.cleared):
            return (by_offers if keeps_offers else by_search)(game, position, turns)
        if len(turns) % turns_per_slice == 0:
            yield None
    return None


def longest_streak(game: StreakGame, position: StreakPosition) -> Job[int]:
    """The longest streak in any win from this position; 0 if there is no win."""
    table = ArrangedCards(game, position)
    longest = 0
    for _, length, ends in table.winning_streaks((yield from table.still_winning())):
        if ends:
            longest = max(longest, length)
        yield None
    return longest


def longest_streak_now(game: StreakGame, position: StreakPosition) -> Moves:
    """The most seen cards that play in a row. Of equal streaks, the one by the lowest places."""
    table = ArrangedCards(game, position)
    take, put_back = table.numbering.take, table.numbering.put_back
    layers = [
        {rank: after for rank, _, after in plays}
        for plays in table.streaks(table.offers_after(table.tops[0], table.start))
        if plays
    ]
    # From the last card back, keep only the boards from which the streak goes the whole way.
    for layer, later in reversed(list(pairwise(layers))):
        for top in layer:
            sources = 0
            for rank in later.keys() & game.followers[top]:
                for place, _ in table.cards[rank]:
                    sources |= put_back(later[rank], place)
            layer[top] &= sources
    streak, board, top = [], table.start, table.tops[0].rank
    for layer in layers:
        place, card = min(
            (place, card)
            for rank in layer.keys() & game.followers[top]
            for place, card in table.cards[rank]
            if take(board, place) & layer[rank]
        )
        board, top = take(board, place), card.rank
        streak.append(Move(card))
    return tuple(streak)


def search(game: StreakGame, position: StreakPosition, budget: int | None) -> Job[Solution]:  # noqa: ARG001
    yield None
    line = yield from winning_line(game, position)
    return Solution(Verdict.UNWINNABLE) if line is None else Solution(Verdict.WINNABLE, line)


def tidy(game: StreakGame, position: StreakPosition, line: Moves) -> Job[Moves]:
    """Every win plays the same cards, so the tidiest is the one with the fewest draws."""
    yield None
    return (yield from winning_line(game, position)) or line


def dead_end(view: View[StreakPosition]) -> Job[bool]:
    yield None
    return not view.game.is_won(view.position) and not view.game.legal_moves(view.position)
