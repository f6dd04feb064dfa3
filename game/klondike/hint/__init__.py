"""The Klondike hint: a search over the known cards, guided by a learned chance to win.

cardsets, table, reading    What is known of a position, and the steps that change it
features, network, weights  A table's score
search, best_end, tuning    The best way to the next unseen card
route, plan, planner        From steps to moves, and a plan made afresh
following                   Which plan applies now
wording, purposes           The title and the reason
prospects                   The chance to win, for the coach
"""

from typing import cast

from ...advice import Advice
from ...jobs import Job
from ...view import View
from ..position import Position
from ..rules import Klondike
from .following import way_ahead
from .wording import advice_for


def advise(view: View[Position]) -> Job[Advice]:
    legs, aim = yield from way_ahead(view)
    return advice_for(cast("Klondike", view.game), view.position, legs, aim)
