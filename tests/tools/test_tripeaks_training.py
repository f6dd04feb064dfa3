"""The trainer has its own copy of the network. Here it runs uncompiled, so without Numba."""

from importlib import import_module
from types import SimpleNamespace

import numpy as np
import pytest

from game.catalog import find_game
from game.jobs import complete
from game.learning.weights import Weights
from game.tripeaks import boards
from game.tripeaks.hint.network import TriPeaksNetwork
from game.tripeaks.hint.runs import all_runs, sight_of
from tests.games import random_session
from tools.training.tripeaks import compiling


@pytest.fixture(scope="module")
def trainer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "compiled", lambda function: function)
        names = ("model", "compiled_runs", "shared_weights")
        modules = {name: import_module(f"tools.training.tripeaks.{name}") for name in names}
    return SimpleNamespace(**modules, boards=modules["compiled_runs"].new_table(wraps=True))


def mid_game(trainer, wraps):
    """A sight with runs that turn cards up, and the same on the trainer's table."""
    game = find_game("tripeaks" if wraps else "tripeaks-nowrap")
    session = random_session(game, seed=2, length=25)
    views = map(session.view, range(10, session.cursor))
    sights = {sight_of(view.position, view.unseen, wraps=wraps): view for view in views}
    sight = max(
        sights,
        key=lambda sight: min(4, sum(bool(run.glimpses) for run in complete(all_runs(sight)))),
    )
    table = trainer.boards._replace(wraps=wraps)
    table.known[:], table.unseen[:] = sight.ranks, sight.unseen
    return sight, table, boards.board_of(sights[sight].position).bit_length() - 1


@pytest.mark.parametrize("wraps", [True, False])
def test_the_game_computes_what_was_trained(trainer, wraps):
    parameters = trainer.shared_weights.initial(np.random.default_rng(1))
    weights, layers = trainer.model.new_weights(), trainer.model.new_layers()
    trainer.shared_weights.expand(parameters, weights)
    sight, table, board = mid_game(trainer, wraps)
    _, count = trainer.compiled_runs.appraise(weights, layers, table, board, sight.top, sight.stock)
    arrays = {
        name: a.ravel().tolist()
        for name, a in trainer.shared_weights.as_integers(parameters).items()
    }
    network = TriPeaksNetwork(Weights((), trainer.shared_weights.SCALE, arrays), wraps=wraps)
    in_game = np.array([network.log_odds(sight, run) for run in complete(all_runs(sight))])
    trained = np.log(table.chances[:count] / (1 - table.chances[:count]))
    assert np.ptp(in_game) > 0.05
    gaps = abs(in_game[:, np.newaxis] - trained)
    assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 0.03  # the rounding of weights


@pytest.mark.parametrize("wraps", [True, False])
def test_the_gradient_is_the_slope(trainer, wraps):
    model, shared_weights, random = trainer.model, trainer.shared_weights, np.random.default_rng(2)
    parameters = shared_weights.initial(random)
    weights, layers, gradient = model.new_weights(), model.new_layers(), model.new_weights()
    layers.leak[0] = 0.125
    sight, table, board = mid_game(trainer, wraps)
    trainer.compiled_runs.describe(
        table, np.array([board, sight.top, 0, 0]), sight.stock, table.sample
    )

    def log_odds(at):
        shared_weights.expand(at, weights)
        return model.forward(weights, table.sample, wraps, layers)

    log_odds(parameters)
    model.backward(weights, table.sample, wraps, layers, 1.0, gradient)
    for index, slope in enumerate(shared_weights.collect(gradient)):
        step = 1e-3 * slope / np.linalg.norm(slope)
        up, down = (
            log_odds(
                [
                    matrix + sign * step if at == index else matrix
                    for at, matrix in enumerate(parameters)
                ]
            )
            for sign in (1, -1)
        )
        assert (up - down) / 2e-3 == pytest.approx(np.linalg.norm(slope), rel=0.03)
