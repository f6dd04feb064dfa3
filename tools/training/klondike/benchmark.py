"""`tools.benchmarks.hints`, with the hint's search compiled: the same games, several times sooner.

python -m tools.training.klondike.benchmark klondike-draw3 --deals 2000

The weights are small whole numbers, so floating point adds them exactly, and every score is the
shipped hint's own. The times that this prints are not. Needs NumPy and Numba.
"""

from functools import cache
from unittest.mock import patch

from game.jobs import Job
from game.klondike.hint import best_end
from game.klondike.hint.network import Network
from game.klondike.hint.search import Effort, Tree
from game.klondike.hint.table import Scene, Table
from game.klondike.position import STOCK_SIZE
from tools.benchmarks import hints

from .compiled import FloatNetwork, explore
from .export import exactly


@cache
def _in_floats(network: Network) -> FloatNetwork:
    return exactly(network.weights).network()


def _explore(
    network: Network, scene: Scene, root: Table, effort: Effort, lazily: bool
) -> Job[Tree]:
    yield None
    # To Numba, tuples of different lengths are different types.
    order = scene.order + (0,) * (STOCK_SIZE - len(scene.order))
    return explore(_in_floats(network), scene._replace(order=order), root, effort, lazily)


if __name__ == "__main__":
    with patch.object(best_end, "explore", _explore):
        hints.main()
