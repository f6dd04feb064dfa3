"""What tells two plans apart, read off the position."""

from abc import ABC, abstractmethod
from itertools import product
from typing import NamedTuple

from ....cards import Card, Cards
from ....moves import DRAW, Move, Moves
from ....themes import Lesson
from .. import facts, themes
from ..position import RunPosition
from ..rules import RunGame
from ..solver import longest_run


class PlayedPlan(NamedTuple):
    moves: Moves
    cards: Cards
    """Those that it takes off the table."""
    end: RunPosition


class RunPair(ABC):
    """A better plan and a worse one. Each kind of difference is a method, which may find none."""

    def __init__(
        self, game: RunGame, position: RunPosition, unseen: Cards, better: Moves, worse: Moves
    ) -> None:
        self._game, self._position, self._unseen = game, position, unseen
        self._better, self._worse = self._plan(better), self._plan(worse)
        self._taken = [card for card in self._better.cards if card not in self._worse.cards]
        self._kept = [card for card in self._worse.cards if card not in self._better.cards]

    @abstractmethod
    def lesson(self) -> Lesson:
        """The plainest difference."""

    def _plan(self, moves: Moves) -> PlayedPlan:
        cards = tuple(move.card for move in moves if move.card)
        return PlayedPlan(moves, cards, self._game.replay(self._position, moves))

    def _ways(self, *cards: Card) -> int:
        """How many unseen cards one of these goes on."""
        return sum(any(self._game.connects(card, top) for card in cards) for top in self._unseen)

    def _longest_after(self, moves: Moves) -> Cards:
        if DRAW not in moves:
            moves += longest_run(self._game, self._game.replay(self._position, moves))
        return self._plan(moves).cards

    def plays_first(self) -> Lesson | None:
        if self._worse.cards or not self._better.cards:
            return None
        return Lesson(themes.play_first(self._game.tableau), facts.PlaysFirst())

    def runs_longer(self) -> Lesson | None:
        if not self._worse.cards:
            return None
        run = self._longest_after(self._better.moves)
        other = self._longest_after((Move(self._worse.cards[0]),))
        if len(run) <= len(other):
            return None
        return Lesson(themes.LONG_RUN, facts.RunsLonger(run, len(other)))

    def frees_more(self) -> Lesson | None:
        if len(self._taken) != 1 or len(self._kept) != 1:
            return None
        (card,), (other,) = self._taken, self._kept
        places = map(self._position.table.index, (card, other))
        more, fewer = map(self._game.tableau.buried_under, places)
        if more <= fewer:
            return None
        return Lesson(themes.UNBLOCK, facts.FreesMore(card, more, other, fewer))

    def keeps_a_link(self) -> Lesson | None:
        connects = self._game.connects
        ours, theirs = self._better.end.uncovered(), self._worse.end.uncovered()
        for card, other in product(self._kept, ours):
            is_stranded = other in theirs and not any(connects(other, link) for link in theirs)
            if card in ours and connects(other, card) and is_stranded:
                return Lesson(themes.KEEP_RANKS, facts.KeepsLink(card, other))
        return None
