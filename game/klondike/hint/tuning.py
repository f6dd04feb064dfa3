"""Which network each rule set uses, and how hard it searches."""

from functools import cache
from importlib import import_module

from ..rules import Klondike
from .network import Network
from .search import Effort


def weights_name(game: Klondike) -> str:
    """The module of `weights` that was trained for this rule set."""
    return "limited"


def network_for(game: Klondike) -> Network:
    return _loaded(weights_name(game))


def effort_for(game: Klondike) -> Effort:
    return Effort(200, 2000, 0.1, 0.1, 1, 0.3, 30, 15, 0.7, 0.03, True)


@cache
def _loaded(name: str) -> Network:
    return Network(import_module(f".weights.{name}", __package__).WEIGHTS)
