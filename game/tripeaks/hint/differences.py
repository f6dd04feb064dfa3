"""What tells two TriPeaks plans apart, read off the position. The plainest fact comes first."""

from typing import NamedTuple

from ...cards import UNSEEN, Card, Cards
from ...moves import DRAW, Move, Moves
from ...runs.position import RunPosition
from ...runs.solver import longest_run
from ...themes import CLOSE_CALL, Lesson
from .. import facts, themes
from ..position import BENEATH, COVERS, PLACES
from ..rules import TriPeaks

_FEW_WAYS = 3
"""A card that no more unseen cards than this can take is a hard one."""


class _PeaksPlan(NamedTuple):
    moves: Moves
    cards: Cards
    """Those that it takes off the table."""
    end: RunPosition

    @property
    def turned_up(self) -> int:
        return self.end.uncovered().count(UNSEEN)

    @property
    def half_covered(self) -> int:
        peaks = self.end.table
        return sum(sum(peaks[cover] is not None for cover in COVERS[at]) == 1 for at in PLACES)


def lesson(
    game: TriPeaks, position: RunPosition, unseen: Cards, better: Moves, worse: Moves
) -> Lesson:
    pair = _PeaksPair(game, position, unseen, better, worse)
    return (
        pair.plays_first()
        or pair.turns_up_more()
        or pair.runs_longer()
        or pair.takes_hard_card()
        or pair.keeps_a_rank()
        or pair.unblocks_more()
        or pair.keeps_a_link()
        or CLOSE_CALL
    )


def _buried_under(place: int) -> set[int]:
    return set(BENEATH[place]).union(*map(_buried_under, BENEATH[place]))


class _PeaksPair:
    def __init__(
        self, game: TriPeaks, position: RunPosition, unseen: Cards, better: Moves, worse: Moves
    ) -> None:
        self._game, self._position, self._unseen = game, position, unseen
        self._better, self._worse = self._plan(better), self._plan(worse)
        self._taken = [card for card in self._better.cards if card not in self._worse.cards]
        self._kept = [card for card in self._worse.cards if card not in self._better.cards]

    def _plan(self, moves: Moves) -> _PeaksPlan:
        cards = tuple(move.card for move in moves if move.card)
        return _PeaksPlan(moves, cards, self._game.replay(self._position, moves))

    def _ways(self, *cards: Card) -> int:
        """How many unseen cards connect with one of these."""
        return sum(any(self._game.connects(card, top) for card in cards) for top in self._unseen)

    def _longest_after(self, moves: Moves) -> Cards:
        if DRAW not in moves:
            moves += longest_run(self._game, self._game.replay(self._position, moves))
        return self._plan(moves).cards

    def plays_first(self) -> Lesson | None:
        if self._worse.cards or not self._better.cards:
            return None
        return Lesson(themes.PLAY_FIRST, facts.PlaysFirst())

    def turns_up_more(self) -> Lesson | None:
        more, fewer = self._better.turned_up, self._worse.turned_up
        if more <= fewer:
            return None
        ours, theirs = self._better.cards[0], self._worse.cards[0]
        is_same_rank = ours != theirs and ours.rank == theirs.rank
        theme = themes.SAME_RANK if is_same_rank else themes.TURN_UP
        return Lesson(theme, facts.TurnsUpMore(more, fewer))

    def runs_longer(self) -> Lesson | None:
        if not self._worse.cards:
            return None
        run = self._longest_after(self._better.moves)
        other = self._longest_after((Move(self._worse.cards[0]),))
        if len(run) <= len(other):
            return None
        return Lesson(themes.LONG_RUN, facts.RunsLonger(run, len(other)))

    def takes_hard_card(self) -> Lesson | None:
        if not self._taken:
            return None
        card = min(self._taken, key=self._ways)
        ways = self._ways(card)
        if ways > _FEW_WAYS or any(self._ways(other) <= ways for other in self._kept):
            return None
        return Lesson(themes.HARD_CARD, facts.TakesHardCard(card, ways))

    def keeps_a_rank(self) -> Lesson | None:
        left = self._worse.end.uncovered()
        lone = [card for card in self._kept if all(card.rank != other.rank for other in left)]
        lone = [card for card in lone if self._ways(card)]
        if not lone or self._ways(*self._better.end.uncovered()) <= self._ways(*left):
            return None
        return Lesson(themes.KEEP_RANKS, facts.KeepsRank(lone[0]))

    def unblocks_more(self) -> Lesson | None:
        if len(self._taken) == len(self._kept) == 1:
            (card,), (other,) = self._taken, self._kept
            more, fewer = (len(_buried_under(self._position.table.index(c))) for c in (card, other))
            if more > fewer:
                return Lesson(themes.UNBLOCK, facts.FreesMore(card, more, other, fewer))
        more, fewer = self._better.half_covered, self._worse.half_covered
        if more > fewer and self._better.turned_up == self._worse.turned_up:
            return Lesson(themes.UNBLOCK, facts.LoosensMore(more, fewer))
        return None

    def keeps_a_link(self) -> Lesson | None:
        for card in self._kept:
            for other in self._better.end.uncovered():
                is_needed = not any(
                    self._game.connects(link, other) for link in self._worse.end.uncovered()
                )
                if self._game.connects(card, other) and other not in self._kept and is_needed:
                    return Lesson(themes.KEEP_RANKS, facts.KeepsLink(card, other))
        return None
