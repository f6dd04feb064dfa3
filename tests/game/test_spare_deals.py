import pytest

from game.catalog import CATALOG
from game.deal import numbered
from game.dealer import Level, qualifies, spare_numbers
from game.jobs import complete
from tools.make_spare_deals import LEVELS, PER_LEVEL

FACE_DOWN = [game for game in CATALOG.values() if game is game.dealt_face_down()]
REMEDY = "Run: python -m tools.make_spare_deals"


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_every_rule_set_has_its_spares_at_every_level(game):
    numbers = {number for level in LEVELS for number in spare_numbers(game, level)}
    assert len(numbers) == PER_LEVEL * len(LEVELS), REMEDY


@pytest.mark.slow
@pytest.mark.parametrize("game", FACE_DOWN, ids=str)
def test_every_spare_is_proven_and_has_its_level(game):
    """A game by the hint is slow, so it plays only the first Medium and Hard deal."""
    for level in LEVELS:
        for place, number in enumerate(spare_numbers(game, level)):
            claim = None if place and level in (Level.MEDIUM, Level.HARD) else level
            assert complete(qualifies(numbered(game, number), claim)), f"{REMEDY} {game.name}"
