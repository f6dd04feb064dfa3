"""A game that lives only in the tests goes through all of the shared code."""

from datetime import date
from unittest.mock import patch

import pytest

from game.catalog import CATALOG, FAMILIES
from game.moves import parse_move
from game.results.stats import figures
from game.text.links import Link, parse_link
from tests import pairs
from tests.storage import FakeStorage, export, saved_in, tab, take_in, visit
from tests.tables import scene_at, tapped
from web.games import LAYOUTS
from web.table import focus, intents, speech
from web.table.intents import Selection
from web.table.marks import rings


@pytest.fixture(autouse=True)
def installed():
    with patch.dict(CATALOG), patch.dict(FAMILIES), patch.dict(LAYOUTS):
        pairs.install()
        yield


def a_pair(session):
    return session.game.legal_moves(session.position)[0]


def test_it_is_dealt_laid_out_played_saved_and_counted(storage):
    for made in range(3):
        runner = visit(storage, "#pairs/1")
        session, scene = runner.session, scene_at(runner.session)
        assert (session.cursor, len(scene.sprites), scene.stock) == (made, 52 - 2 * made, None)
        one, other = a_pair(session)
        assert tapped(session, other) == Selection(scene.spot_of(other))
        runner.make([tapped(session, one, selected=other)])
    assert str(speech.moves_made(session, 2)).startswith(
        f"Paired the {one.name} and the {other.name}."
    )

    elsewhere = FakeStorage()
    take_in(elsewhere, export(storage))
    found = figures(saved_in(elsewhere).log.results(), "pairs")
    assert (found.games, found.wins, found.best_scores) == (1, 1, {"tens": 30})
    link = Link(session.deal, session.moves)
    assert parse_link(str(link), date(2026, 1, 1)) == link


def test_a_card_is_a_target_for_drops_rings_and_keys(storage):
    session = tab(storage, "pairs/1").session
    move, scene = a_pair(session), scene_at(session)
    source, target = map(scene.spot_of, move)
    box, on_offer = scene.at(target).box, intents.offers_from(session, scene, source)
    assert intents.dropped(scene, on_offer, box, *box.centre) == move
    assert rings(session, scene, {}, source)[target] == "target"
    assert focus.kept(scene, scene, None) in scene.focusable()
    assert parse_move(f"{move.to}+{move.card}") == parse_move(str(move)) == move
