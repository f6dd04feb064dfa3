"""Whether a game is lost in the sense of the page: nothing more to see, nothing more to send up."""

from collections import deque

from ....cards import KING, UNSEEN
from ....jobs import Job
from ....solving import Budget
from ....view import View
from ..packed.cardsets import ALL, RANK, indices, set_of
from ..rules import Klondike, KlondikePosition
from .state import Piles, Visited, legal_steps

_MOST_STATES = 200_000
"""Bounds the memory. Past it there is no proof, and so no dead end."""

_SLICE = 64
_STATE_COST = 0.2
"""In positions."""


def dead_end(view: View[KlondikePosition], budget: Budget | None = None) -> Job[bool]:
    """Tries every sequence of steps, shortest first.

    None of the solver's pruning applies: it keeps a win, and here any progress counts.
    """
    game, position = view.game, view.position
    assert isinstance(game, Klondike)
    can_be_drawn = position.stock if position.turnovers_left == 0 else position.talon
    if game.is_won(position) or UNSEEN in can_be_drawn:
        return False
    # Any unseen card will do in any place: the search ends when the first one turns up.
    stand_ins = iter(view.unseen)
    position = game.relabel(position, lambda card: next(stand_ins) if card == UNSEEN else card)
    piles, unseen, total = (
        Piles(position, game.draw),
        set_of(view.unseen),
        sum(position.foundations),
    )

    # Nothing is gained by taking back a card when all the lower ranks are up.
    pointless = piles.start.home & ALL >> RANK * (KING - 1 - min(position.foundations))

    visited = Visited()
    queue = deque([piles.start])
    for count in range(1, _MOST_STATES):
        if not queue:
            return True
        if budget:
            budget.spend(_STATE_COST)
        state = queue.popleft()
        for step in indices(legal_steps(state) & ~pointless):
            result = piles.after(state, step)
            if (result.bases | result.talon.reach) & unseen or result.home.bit_count() > total:
                return False
            if visited.admit(result):
                queue.append(result)
        if count % _SLICE == 0:
            yield None
    return False
