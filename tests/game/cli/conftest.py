import multiprocessing

import pytest

from game.cli import rates


@pytest.fixture(autouse=True)
def without_forking(monkeypatch):
    """The training tests leave JAX's threads in this process, and a fork of it could hang."""
    monkeypatch.setattr(rates, "Pool", multiprocessing.get_context("spawn").Pool)
