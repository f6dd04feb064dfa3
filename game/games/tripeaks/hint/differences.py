"""What tells two plans apart on the peaks."""

from ....cards import UNSEEN
from ....themes import CLOSE_CALL, Lesson
from ...runs.hint.differences import PlayedPlan, RunPair
from ...runs.themes import HARD_CARD, KEEP_RANKS, UNBLOCK
from .. import facts
from ..position import COVERS
from ..themes import SAME_RANK, TURN_UP

_FEW_WAYS = 3
"""A card that no more unseen cards than this can take is a hard one."""


def _turned_up(plan: PlayedPlan) -> int:
    return plan.end.uncovered().count(UNSEEN)


def _half_covered(plan: PlayedPlan) -> int:
    return sum(sum(plan.end.table[cover] is not None for cover in covers) == 1 for covers in COVERS)


class PeaksPair(RunPair):
    def lesson(self) -> Lesson:
        return (
            self.plays_first()
            or self.turns_up_more()
            or self.runs_longer()
            or self.takes_hard_card()
            or self.keeps_a_rank()
            or self.frees_more()
            or self.loosens_more()
            or self.keeps_a_link()
            or CLOSE_CALL
        )

    def turns_up_more(self) -> Lesson | None:
        more, fewer = _turned_up(self._better), _turned_up(self._worse)
        if more <= fewer:
            return None
        ours, theirs = self._better.cards[0], self._worse.cards[0]
        is_same_rank = ours != theirs and ours.rank == theirs.rank
        return Lesson(SAME_RANK if is_same_rank else TURN_UP, facts.TurnsUpMore(more, fewer))

    def takes_hard_card(self) -> Lesson | None:
        if not self._taken:
            return None
        card = min(self._taken, key=self._ways)
        ways = self._ways(card)
        if ways > _FEW_WAYS or any(self._ways(other) <= ways for other in self._kept):
            return None
        return Lesson(HARD_CARD, facts.TakesHardCard(card, ways))

    def keeps_a_rank(self) -> Lesson | None:
        left = self._worse.end.uncovered()
        lone = [card for card in self._kept if all(card.rank != other.rank for other in left)]
        lone = [card for card in lone if self._ways(card)]
        if not lone or self._ways(*self._better.end.uncovered()) <= self._ways(*left):
            return None
        return Lesson(KEEP_RANKS, facts.KeepsRank(lone[0]))

    def loosens_more(self) -> Lesson | None:
        more, fewer = _half_covered(self._better), _half_covered(self._worse)
        if more <= fewer or _turned_up(self._better) != _turned_up(self._worse):
            return None
        return Lesson(UNBLOCK, facts.LoosensMore(more, fewer))
