"""How people play who do not think ahead. The coach asks the network about where they end up."""

import numpy as np

from game.games.klondike.hint.state import Given, SeenState
from tools.training.compiling import compiled

from .compiled_search import hint

_legal_steps, _steps_with, _shows_a_card = hint.legal_steps, hint.steps_with, hint.shows_a_card
_after_step, _after_draw = hint.after_step, hint.after_draw

MOST_STEPS = 12


@compiled
def wandered(given: Given, state: SeenState, at_random: bool) -> SeenState:
    """Where some steps lead, at most up to the next unseen card.

    They are any steps `at_random`. Otherwise every card that can be played is, before a draw.
    """
    for _ in range(np.random.randint(MOST_STEPS) + 1):
        homes, builds = _legal_steps(given, state)
        if not at_random:
            builds &= ~state.home
        steps = _steps_with(homes, builds, state.undrawn if at_random or not homes | builds else 0)
        if not steps:
            break
        card, goes_home = steps[np.random.randint(len(steps))]
        state = _after_step(given, state, card, goes_home) if card else _after_draw(given, state)
        if _shows_a_card(given, state):
            break
    return state
