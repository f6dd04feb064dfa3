import pytest

from game.catalog import CATALOG
from game.deal import Dealt, numbered
from game.dealer import qualifies, spare_numbers
from game.jobs import complete
from tools.make_spare_deals import PER_LEVEL, ROWS

FACE_DOWN = [game for game in CATALOG.values() if game is game.dealt_face_down()]
REMEDY = "Run: python -m tools.make_spare_deals"


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_every_rule_set_has_its_spares_at_every_level(game):
    numbers = {number for level in ROWS for number in spare_numbers(game, level)}
    assert len(numbers) == PER_LEVEL * len(ROWS), REMEDY


@pytest.mark.slow
@pytest.mark.parametrize("game", FACE_DOWN, ids=str)
def test_every_spare_is_proven_and_has_its_level(game):
    """A game by the hint is slow, so it plays only the first Medium and Hard deal."""
    for level in ROWS:
        for place, number in enumerate(spare_numbers(game, level)):
            claim = None if place and level in (Dealt.MEDIUM, Dealt.HARD) else level
            assert complete(qualifies(numbered(game, number), claim)), f"{REMEDY} {game.name}"
