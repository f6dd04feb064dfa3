"""`tools.benchmarks.hints`, with the hint's search compiled: the same games, several times sooner.

python -m tools.training.klondike.benchmark klondike-draw3 --deals 2000

The weights are small whole numbers, so floating point adds them exactly, and every score is the
shipped hint's own. The times that this prints are not. Needs NumPy and Numba.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from game.klondike.hint import planner, prospects
from game.klondike.hint.network import Network
from game.klondike.hint.search import Effort
from game.klondike.hint.table import Scene, Table
from game.klondike.position import STOCK_SIZE
from tools.benchmarks import hints

from .compiled import FloatNetwork, compiled
from .export import exactly


@cache
def _in_floats(network: Network) -> FloatNetwork:
    return exactly(network.weights).network()


def _adapted(search: Callable[..., Any]) -> Callable[..., Any]:
    def adapted(network: Network, scene: Scene, root: Table, effort: Effort) -> Any:
        # To Numba, tuples of different lengths are different types.
        order = scene.order + (0,) * (STOCK_SIZE - len(scene.order))
        return search(_in_floats(network), scene._replace(order=order), root, effort)

    return adapted


@contextmanager
def compiled_search() -> Iterator[None]:
    with (
        patch.object(planner, "best_end", _adapted(compiled.best_end)),
        patch.object(prospects, "ends_from", _adapted(compiled.ends_from)),
    ):
        yield


if __name__ == "__main__":
    with compiled_search():
        hints.main()
