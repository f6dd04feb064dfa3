"""Which network each rule set uses, and how hard it searches."""

from typing import NamedTuple

from ..rules import Klondike
from .network import KlondikeNetwork, trained
from .search import Effort


class Tuning(NamedTuple):
    weights: str
    """The name of its files in `weights/`."""
    effort: Effort


_BY_DRAW_AND_PASSES = {
    (1, None): Tuning("draw1", Effort(100, 2000, step_cost=0.1, rivals=3)),
    (3, None): Tuning("draw3", Effort(200, 2000, step_cost=0.08, rivals=3)),
    (1, 3): Tuning("draw1_three_passes", Effort(100, 2000, step_cost=0.02, rivals=1)),
    (3, 3): Tuning("draw3_three_passes", Effort(200, 2000, step_cost=0.04, rivals=1)),
    (1, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1)),
    (3, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1)),
}


def tuning_for(game: Klondike) -> Tuning:
    return _BY_DRAW_AND_PASSES[game.draw, game.passes]


def effort_for(game: Klondike) -> Effort:
    """For an estimate, of which the coach asks many."""
    return tuning_for(game).effort


def planning_effort_for(game: Klondike) -> Effort:
    """For the plan that the hint will follow."""
    effort = effort_for(game)
    return effort._replace(states=2 * effort.states)


def network_for(game: Klondike) -> KlondikeNetwork:
    return trained(tuning_for(game).weights)
