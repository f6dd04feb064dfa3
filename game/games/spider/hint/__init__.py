"""The Spider hint: a search over the face-up cards, guided by a learned chance to win.

design, features, network  A table's score
search                     The ways to the next unseen card
choice                     The best of them, their moves, and their chances to win
planner                    Which plan applies now
reasons                    The title and the reason
effects, differences       What a plan does, and what tells two apart
"""

from ....advice import Advice
from ....jobs import Job
from ....view import View
from ..rules import SpiderPosition
from .planner import way_ahead
from .reasons import advice_for


def advise(view: View[SpiderPosition]) -> Job[Advice]:
    plan = yield from way_ahead(view)
    return advice_for(view, plan.moves, wins=plan.wins)
