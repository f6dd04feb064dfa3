"""Solves TriPeaks with every card known, on all boards at once.

`boards` draws the encoding: a set of boards is one integer, and one shift plays a card on all
of them. The sweep goes through the *turns*: turn 0 has the waste's top card, and each later one
the next card of the stock.

    reached ──offer to the ranks next to the turn's card──▶ new boards ─┐
       ▲                  ▲                                             │
       │                  └──offer to the ranks next to the card taken──┤
       └────────────────────────────for the next turn───────────────────┘

The only pruning: no board is offered to the same rank twice. That loses no win, because whatever
could follow the second offer could follow the first, and then wait by turning the stock.

A sweep takes a few milliseconds, so it needs no budget and always decides.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..cards import ACE, KING, UNSEEN, Card
from ..jobs import Job
from ..moves import DRAW, Move, Moves
from ..solving import Solution, Verdict
from ..view import View
from .boards import CLEARED, Boards, board_of, put_back, take
from .position import TriPeaksPosition
from .rules import TriPeaks

_RANKS = range(ACE, KING + 1)

_Offers = dict[int, Boards]
"""For each rank, the boards on which a card of that rank may be played next."""


class _CardTaken(NamedTuple):
    """One card, played on many boards."""

    card: Card
    place: int
    result: Boards


class _Turn(NamedTuple):
    top: Card
    before: Boards
    plays: list[_CardTaken]


@cache
def _neighbours(game: TriPeaks) -> dict[int, list[int]]:
    return {
        rank: [other for other in _RANKS if game.connects(Card(rank, 0), Card(other, 0))]
        for rank in _RANKS
    }


class _ArrangedCards:
    """A position's cards, arranged for sweeping."""

    def __init__(self, game: TriPeaks, position: TriPeaksPosition) -> None:
        self.start = board_of(position)
        self.tops = (position.waste[-1], *position.stock)
        self.neighbours = _neighbours(game)
        self.cards: dict[int, list[tuple[Card, int]]] = {rank: [] for rank in _RANKS}
        for place, card in enumerate(position.peaks):
            if card and card != UNSEEN:
                self.cards[card.rank].append((card, place))

    def offers_after(self, top: Card, boards: Boards) -> _Offers:
        return dict.fromkeys(self.neighbours[top.rank], boards)

    def runs(
        self,
        offers: _Offers,
        offered: _Offers | None = None,
        step: Callable[[Boards, int], Boards] = take,
    ) -> Iterator[list[_CardTaken]]:
        """The first cards of all runs, then the second cards, and so on.

        Offers that are in `offered` are passed over, and the others are added to it.
        """
        while offers:
            plays = []
            for rank, boards in offers.items():
                fresh = boards
                if offered is not None:
                    known = offered.get(rank, 0)
                    offered[rank] = known | boards
                    fresh = offered[rank] ^ known
                for card, place in self.cards[rank]:
                    if result := step(fresh, place):
                        plays.append(_CardTaken(card, place, result))
            offers = {}
            for card, _, result in plays:
                for rank in self.neighbours[card.rank]:
                    offers[rank] = offers.get(rank, 0) | result
            yield plays

    def sweep(self) -> Iterator[_Turn]:
        reached = self.start
        offered: _Offers = {}
        for top in self.tops:
            layers = self.runs(self.offers_after(top, reached), offered)
            turn = _Turn(top, reached, [play for plays in layers for play in plays])
            for play in turn.plays:
                reached |= play.result
            yield turn

    def still_winning(self) -> list[Boards]:
        """For each turn, the boards that may be left when it ends, with the game still won."""
        winning = [CLEARED]
        for top in reversed(self.tops[1:]):
            boards = winning[-1]
            for plays in self.runs(dict.fromkeys(_RANKS, boards), {}, put_back):
                for card, _, result in plays:
                    if card.rank in self.neighbours[top.rank]:
                        boards |= result
            winning.append(boards)
        return winning[::-1]


def winning_line(game: TriPeaks, position: TriPeaksPosition) -> Moves | None:
    """A win that turns the fewest stock cards, or None if there is no win."""
    if game.is_won(position):
        return ()
    turns = []
    for turn in _ArrangedCards(game, position).sweep():
        turns.append(turn)
        if any(play.result & CLEARED for play in turn.plays):
            return _trace_back(game, turns)
    return None


def _trace_back(game: TriPeaks, turns: list[_Turn]) -> Moves:
    """Follows the cleared board back through the plays that made it."""
    board = CLEARED
    backwards: list[Move] = []
    for top, before, plays in reversed(turns):
        if not board & before:
            following = None
            for card, place, result in reversed(plays):
                if board & result and (following is None or game.connects(following, card)):
                    backwards.append(Move(card))
                    board, following = put_back(board, place), card
                    if board & before and game.connects(card, top):
                        break
        backwards.append(DRAW)
    return tuple(reversed(backwards[:-1]))  # nobody turned the first turn's card


def longest_streak(game: TriPeaks, position: TriPeaksPosition) -> int:
    """The longest streak in any win from this position; 0 if there is no win."""
    table = _ArrangedCards(game, position)
    longest = 0
    for turn, winning in zip(table.sweep(), table.still_winning(), strict=True):
        for length, plays in enumerate(table.runs(table.offers_after(turn.top, turn.before)), 1):
            if length > longest and any(play.result & winning for play in plays):
                longest = length
    return longest


def longest_run(game: TriPeaks, position: TriPeaksPosition) -> Moves:
    """The most seen cards that play in a row. Of equal runs, the one by the lowest places."""
    table = _ArrangedCards(game, position)
    layers = [
        plays for plays in table.runs(table.offers_after(table.tops[0], table.start)) if plays
    ]
    # From the last card back, keep only the boards from which the run goes the whole way.
    for plays, later in reversed(list(pairwise(layers))):
        sources = dict.fromkeys(_RANKS, 0)
        for card, place, result in later:
            for rank in table.neighbours[card.rank]:
                sources[rank] |= put_back(result, place)
        plays[:] = [play._replace(result=play.result & sources[play.card.rank]) for play in plays]
    run, board, top = [], table.start, table.tops[0]
    for plays in layers:
        place, top = min(
            (place, card)
            for card, place, result in plays
            if game.connects(card, top) and take(board, place) & result
        )
        board = take(board, place)
        run.append(Move(top))
    return tuple(run)


def search(game: TriPeaks, position: TriPeaksPosition, budget: int | None) -> Job[Solution]:  # noqa: ARG001
    yield None
    line = winning_line(game, position)
    return Solution(Verdict.UNWINNABLE) if line is None else Solution(Verdict.WINNABLE, line)


def tidy(game: TriPeaks, position: TriPeaksPosition, line: Moves) -> Job[Moves]:
    """Every win plays the same cards, so the tidiest is the one with the fewest draws."""
    yield None
    return winning_line(game, position) or line


def dead_end(view: View[TriPeaksPosition]) -> Job[bool]:
    yield None
    return not view.game.is_won(view.position) and not view.game.legal_moves(view.position)
