"""The FreeCell hint. It follows a short win, one dig at a time.

route    Which win, so that asking again gives the same one
reasons  The words
"""

from functools import cache
from typing import cast

from ....advice import Advice
from ....deal import numbered
from ....jobs import Job
from ....moves import Moves
from ....phrase import say
from ....solving import Verdict
from ....view import View
from ..rules import FreeCell, FreeCellPosition
from ..solver import dead_end
from ..solver.state import moves_of
from . import reasons
from .route import first_route, way_ahead


def advise(view: View[FreeCellPosition]) -> Job[Advice]:
    game, position = cast("FreeCell", view.game), view.position
    if game.is_won(position):
        return Advice((), say("You have won"), say("All the cards are up."))
    if view.hidden:
        return Advice((), say("Some cards are unknown"), say("The hint needs to know every card."))
    if (yield from dead_end(view)):
        return reasons.at_a_dead_end(game, position)
    if view.anchor in _lost_starts(game):  # Some of these take longer to prove than a hint has.
        return reasons.IN_A_LOST_GAME
    way = yield from way_ahead(game, view)
    if way.verdict is Verdict.UNWINNABLE:
        return reasons.IN_A_LOST_GAME
    if safe := moves_of(game, position, ()):
        return reasons.for_safe_cards(game, position, safe)
    moves = moves_of(game, position, way.steps)
    if way.verdict is Verdict.UNKNOWN:
        return reasons.for_a_guess(game, position, moves)
    return reasons.for_a_win(game, position, moves, way.sure)


@cache
def _lost_starts(game: FreeCell) -> list[FreeCellPosition]:
    return [numbered(game, number).start for number in game.lost_deals]


def short_line(game: FreeCell, position: FreeCellPosition) -> Job[Moves]:
    """The win that the hint plays in a game that starts here. Empty if it finds none."""
    route = yield from first_route(game, position)
    return moves_of(game, position, route.steps) if route.verdict is Verdict.WINNABLE else ()
