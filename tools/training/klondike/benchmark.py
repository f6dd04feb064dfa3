"""`tools.benchmarks.hints`, with the hint's search compiled: the same games, several times sooner.

python -m tools.training.klondike.benchmark klondike-draw3 --deals 2000

The weights are small whole numbers, so floating point adds them exactly, and every score is the
shipped hint's own. The times that this prints are not. Needs NumPy and Numba.
"""

from functools import cache
from unittest.mock import patch

from game.jobs import Job
from game.klondike.hint import plan_choice
from game.klondike.hint.network import KlondikeNetwork
from game.klondike.hint.search import Effort, Tree
from game.klondike.hint.state import Given, SeenState
from game.klondike.position import STOCK_SIZE
from tools.benchmarks import hints

from .compiled_search import FloatNetwork, explore
from .rounding import exactly


@cache
def _in_floats(network: KlondikeNetwork) -> FloatNetwork:
    return exactly(network.weights).network()


def _explore(
    network: KlondikeNetwork, given: Given, root: SeenState, effort: Effort, lazily: bool
) -> Job[Tree]:
    yield None
    # To Numba, tuples of different lengths are different types.
    order = given.order + (0,) * (STOCK_SIZE - len(given.order))
    return explore(_in_floats(network), given._replace(order=order), root, effort, lazily)


if __name__ == "__main__":
    with patch.object(plan_choice, "explore", _explore):
        hints.main()
