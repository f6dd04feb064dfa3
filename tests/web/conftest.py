from datetime import datetime
from types import SimpleNamespace

import pytest

from tests.storage import FakeStorage
from web.play import clock


@pytest.fixture
def storage():
    return FakeStorage()


@pytest.fixture
def fake_time(monkeypatch):
    fake = SimpleNamespace(wall=clock.time.time(), running=0)
    fake.time, fake.monotonic = lambda: fake.wall, lambda: fake.running
    monkeypatch.setattr(clock, "time", fake)
    return fake


@pytest.fixture
def set_time(fake_time):
    """Sets the device's clock, as local time."""
    return lambda text: setattr(fake_time, "wall", datetime.fromisoformat(text).timestamp())


@pytest.fixture
def wait(fake_time):
    return lambda seconds: setattr(fake_time, "running", fake_time.running + seconds)
