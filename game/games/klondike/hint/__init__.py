"""The Klondike hint: a search over the known cards, guided by a learned chance to win.

state              What is known of a position, and the steps that change it
features, network  A state's score
search             The ways to the next unseen card
choice             The best of them, its steps, and its chance to win
planner            A plan, and which plan applies now
reasons            The title and the reason
differences        What tells two plans apart
"""

from typing import cast

from ....advice import Advice
from ....jobs import Job
from ....view import View
from ..rules import Klondike, KlondikePosition
from .planner import way_ahead
from .reasons import advice_for


def advise(view: View[KlondikePosition]) -> Job[Advice]:
    played, aim = yield from way_ahead(view)
    return advice_for(cast("Klondike", view.game), view.position, played, aim)
