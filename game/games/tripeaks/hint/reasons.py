"""The facts about a piece of advice on the peaks."""

from ....facts import Fact, Lure, PlayCard, Tempting
from ...runs.facts import Effect
from ...runs.hint.reasons import Reasons
from ...runs.position import RunPosition
from ...runs.rules import RunGame
from .. import facts
from ..position import BENEATH
from .differences import PeaksPair


class PeaksReasons(Reasons):
    pair = PeaksPair
    cleared = facts.PeaksCleared()

    def effect_on_table(
        self, game: RunGame, places: list[int], after: RunPosition
    ) -> Effect | None:
        beneath = {below for place in places for below in BENEATH[place]}
        freed = sum(map(after.is_uncovered, beneath))
        if places[1:]:
            return facts.RunUncovers(len(places), freed, game.is_open) if freed else None
        if freed:
            return facts.Uncovers(freed, game.is_open)
        return facts.TakesCoverOff(len(beneath)) if beneath else facts.ClearsPeak()

    def objection(self, position: RunPosition, tempting: Tempting) -> Fact:
        match tempting:
            case Tempting(PlayCard(card), _, facts.KeepsRank(kept)) if card == kept:
                if sum(each.rank == card.rank for each in position.uncovered()) == 1:
                    return facts.WorthKeeping(card)
            case Tempting(PlayCard(card), Lure.LONGER_RUN, facts.TurnsUpMore(fewer=0)):
                return facts.LongerRunShowsNothing(card)
        return tempting
