"""Which network each rule set uses, how hard it searches, and how a score becomes a chance."""

from typing import NamedTuple

from ..rules import Klondike
from .network import KlondikeNetwork, trained
from .search import Effort


class Tuning(NamedTuple):
    weights: str
    """The name of its files in `weights/`."""
    effort: Effort
    slope: float
    lift: float
    """`slope * score + lift` is the log-odds that the hint wins, fitted to games that it played."""


_BY_DRAW_AND_PASSES = {
    (1, None): Tuning("draw1", Effort(100, 2000, step_cost=0.2, rivals=3), 1.15, 0.02),
    (3, None): Tuning("draw3", Effort(200, 2000, step_cost=0.14, rivals=3), 1.02, 0.08),
    (1, 3): Tuning("three_passes", Effort(100, 2000, step_cost=0.02, rivals=1), 1.1, 0.2),
    (3, 3): Tuning("three_passes", Effort(200, 2000, step_cost=0.0, rivals=1), 0.83, -0.06),
    (1, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1), 1.02, 0.31),
    (3, 1): Tuning("one_pass", Effort(100, 2000, step_cost=0.0, rivals=1), 0.99, 0.17),
}


def tuning_for(game: Klondike) -> Tuning:
    return _BY_DRAW_AND_PASSES[game.draw, game.passes]


def effort_for(game: Klondike) -> Effort:
    return tuning_for(game).effort


def network_for(game: Klondike) -> KlondikeNetwork:
    return trained(tuning_for(game).weights)
