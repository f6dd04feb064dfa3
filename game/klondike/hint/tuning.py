"""Which network each rule set uses, and how hard it searches."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from ..rules import Klondike
from .network import Network
from .search import Effort


class Tuning(NamedTuple):
    weights: str
    """A module of `weights`."""
    effort: Effort
    lift: float
    """Added to a score to give the hint's own chance: the player that was trained searched less."""


_BY_DRAW_AND_PASSES = {
    (1, None): Tuning("draw1", Effort(tables=100, patience=2000, step_cost=0.05, rivals=1), 0.0),
    (3, None): Tuning("draw3", Effort(tables=200, patience=2000, step_cost=0.1, rivals=1), 0.0),
    (1, 3): Tuning("limited", Effort(tables=100, patience=2000, step_cost=0.03, rivals=1), 0.0),
    (3, 3): Tuning("limited", Effort(tables=200, patience=2000, step_cost=0.03, rivals=1), 0.0),
    (1, 1): Tuning("limited", Effort(tables=100, patience=2000, step_cost=0.03, rivals=1), 0.0),
    (3, 1): Tuning("limited", Effort(tables=100, patience=2000, step_cost=0.03, rivals=1), 0.0),
}


def tuning_for(game: Klondike) -> Tuning:
    return _BY_DRAW_AND_PASSES[game.draw, game.passes]


def effort_for(game: Klondike) -> Effort:
    return tuning_for(game).effort


def network_for(game: Klondike) -> Network:
    return _loaded(tuning_for(game).weights)


@cache
def _loaded(name: str) -> Network:
    return Network(import_module(f".weights.{name}", __package__).WEIGHTS)
