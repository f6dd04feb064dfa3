"""The Klondike hint: a search over the known cards, guided by a learned chance to win.

following   which plan applies now          cardsets   sets of cards as integers
planner     a plan made afresh              table      what is known, and the steps that change it
plan        steps with an aim               reading    position -> table
route       steps <-> moves                 search     the best way to the next unseen card
wording     the title and the reason        features, network, weights, tuning: a table's score
"""

from ...advice import Advice
from ...view import View
from ..position import Position
from .following import way_ahead
from .wording import advice_for


def advise(view: View[Position]) -> Advice:
    legs, aim = way_ahead(view)
    return advice_for(view, legs, aim)
