"""What tells two plans apart in the columns."""

from ....cards import Card, Cards
from ....themes import CLOSE_CALL, Lesson
from ...runs.hint.differences import PlayedPlan, RunPair
from ...runs.themes import HARD_CARD, KEEP_RANKS, UNBLOCK
from .. import facts
from ..themes import SAVE_LINKS

_TIGHT = 1
"""A rank is in trouble with no more cards to go on than this, beyond one for each of its own."""

_FEW_WAYS = 3


def _of_rank(plan: PlayedPlan, rank: int) -> Cards:
    return tuple(card for card in plan.end.table if card and card.rank == rank)


class GolfPair(RunPair):
    def lesson(self) -> Lesson:
        return (
            self.plays_first()
            or self.takes_scarce_card()
            or self.runs_longer()
            or self.spares_ways()
            or self.has_more_starts()
            or self.frees_more()
            or self.keeps_a_link()
            or self.keeps_columns()
            or CLOSE_CALL
        )

    def _ways_left(self, plan: PlayedPlan, card: Card) -> int:
        """How many cards that it goes on are not yet used up, wherever they lie."""
        table, waste, stock = plan.end
        left = filter(None, (*table, waste[-1], *stock, *self._unseen))
        return sum(self._game.connects(card, top) for top in left)

    def _spare_ways(self, card: Card) -> int:
        """After the worse plan. Below zero, it has lost the game."""
        return self._ways_left(self._worse, card) - len(_of_rank(self._worse, card.rank))

    def takes_scarce_card(self) -> Lesson | None:
        for card in sorted(self._taken, key=self._spare_ways):
            ways = self._ways_left(self._worse, card)
            is_gain = len(_of_rank(self._better, card.rank)) < len(_of_rank(self._worse, card.rank))
            if is_gain and ways <= _FEW_WAYS and self._spare_ways(card) <= _TIGHT:
                return Lesson(HARD_CARD, facts.TakesScarceCard(card, ways))
        return None

    def spares_ways(self) -> Lesson | None:
        for card in sorted(filter(None, self._better.end.table), key=self._spare_ways):
            if self._spare_ways(card) > _TIGHT:
                break
            cards = _of_rank(self._better, card.rank)
            more, fewer = (self._ways_left(plan, card) for plan in (self._better, self._worse))
            if more > fewer and more >= len(cards) == len(_of_rank(self._worse, card.rank)):
                return Lesson(SAVE_LINKS, facts.SparesWays(cards, more, fewer))
        return None

    def has_more_starts(self) -> Lesson | None:
        more, fewer = (self._ways(*plan.end.uncovered()) for plan in (self._better, self._worse))
        if more <= fewer:
            return None
        return Lesson(KEEP_RANKS, facts.MoreStarts(more, fewer, len(self._unseen)))

    def keeps_columns(self) -> Lesson | None:
        more, fewer = (len(plan.end.uncovered()) for plan in (self._better, self._worse))
        if more <= fewer or not fewer or len(self._taken) < len(self._kept):
            return None
        return Lesson(UNBLOCK, facts.KeepsColumns(more, fewer))
