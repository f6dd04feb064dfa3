"""The facts about a piece of advice in the columns."""

from ...runs.facts import Effect
from ...runs.hint.reasons import Reasons
from ...runs.position import RunPosition
from ...runs.rules import RunGame
from .. import facts
from ..position import HEIGHT
from .differences import GolfPair


class GolfReasons(Reasons):
    pair = GolfPair
    cleared = facts.ColumnsCleared()

    def effect_on_table(
        self, game: RunGame, places: list[int], after: RunPosition
    ) -> Effect | None:
        if places[1:]:
            cleared = sum(place % HEIGHT == 0 for place in places)
            return facts.RunClearsColumns(len(places), cleared) if cleared else None
        beneath = [
            card for below in game.tableau.beneath[places[0]] if (card := after.table[below])
        ]
        return facts.UncoversCard(beneath[0]) if beneath else facts.ClearsColumn()
