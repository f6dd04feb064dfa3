"""The Klondike hint: a search over the known cards, guided by a learned chance to win.

cardsets, table, reading    What is known of a position, and the steps that change it
features, network, weights  A table's score
search, best_end, tuning    The best way to the next unseen card
route, plan, planner        From steps to moves, and a plan made afresh
following                   Which plan applies now
reasons, purposes           The facts for the title and the reason
prospects                   The chance to win, for the coach
"""

from typing import cast

from ...advice import Advice
from ...jobs import Job
from ...view import View
from .. import wording  # noqa: F401 - registers the sentences for the facts
from ..facts import KlondikeFact
from ..position import Position
from ..rules import Klondike
from .following import way_ahead
from .reasons import advice_for


def advise(view: View[Position]) -> Job[Advice[KlondikeFact]]:
    legs, aim = yield from way_ahead(view)
    return advice_for(cast("Klondike", view.game), view.position, legs, aim)
