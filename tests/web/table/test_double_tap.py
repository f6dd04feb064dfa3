import pytest

from web.scene import Box
from web.table.intents import Tap

CARD = Box(100, 100, 36, 63)


@pytest.mark.parametrize(
    ("x", "y", "time", "is_double"),
    [
        (132, 130, 1200, True),
        (120, 140, 1340, True),
        (132, 130, 1430, False),  # there was time to see what had come up
        (140, 130, 1100, False),  # the neighbour, 8 px away
        (132, 158, 1100, False),  # further along a column
    ],
)
def test_only_a_quick_tap_at_the_same_place_on_the_same_card_is_a_double(x, y, time, is_double):
    assert Tap(132, 130, 1000, CARD, shown=1150).is_doubled_by(x, y, time) == is_double


def test_on_a_slow_device_no_tap_counts_before_the_first_ones_effect_can_be_seen():
    assert Tap(10, 10, 0).is_doubled_by(12, 10, 99_000)
    assert Tap(10, 10, 0, shown=800).is_doubled_by(12, 10, 850)
    assert not Tap(10, 10, 0, shown=800).is_doubled_by(12, 10, 1000)
