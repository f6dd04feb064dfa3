"""A game that lives only in the tests goes through all of the shared code."""

import pickle
import random
from datetime import date
from unittest.mock import patch

import pytest

from game.cards import DECK, UNSEEN
from game.catalog import CATALOG, FAMILIES
from game.companion import blank_deal, clashing_places, name_card
from game.deal import Deal, numbered
from game.errors import InputError
from game.moves import Move, parse_move, removal
from game.results.stats import figures
from game.rules import Game
from game.session import Session
from game.shuffle import shuffled
from game.text.deal_json import layout_from_json
from game.text.links import Link, parse_link
from game.text.printed_deal import format_deal, layout_to_json
from tests import pairs
from tests.storage import FakeStorage, export, saved_in, tab, take_in, visit
from tests.tables import scene_at, tapped
from tests.typed_deals import parse_typed
from web.features.companion.dealt_places import where_it_shows
from web.table import focus, intents, speech
from web.table.dress import rings
from web.table.intents import Selection

DAY = date(2026, 1, 1)


@pytest.fixture(autouse=True)
def installed():
    with patch.dict(CATALOG), patch.dict(FAMILIES):
        pairs.install()
        yield


def a_pair(session):
    return session.game.legal_moves(session.position)[0]


def test_it_is_dealt_laid_out_played_saved_and_counted(storage):
    for made in range(3):
        runner = visit(storage, "#pairs/1")
        session, scene = runner.session, scene_at(runner.session)
        assert (session.cursor, len(scene.sprites), scene.stock) == (made, 104 - 2 * made, None)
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
    assert parse_link(str(link), DAY) == link


def test_a_card_is_a_target_for_drops_rings_and_keys(storage):
    session = tab(storage, "pairs/1").session
    move, scene = a_pair(session), scene_at(session)
    source, target = map(scene.spot_of, move)
    box, on_offer = scene.at(target).box, intents.offers_from(session, scene, source)
    assert intents.dropped(scene, on_offer, box, *box.centre) == move
    assert rings(session, scene, {}, source)[target] == "target"
    assert focus.kept(scene, scene, None) in scene.focusable()
    assert (
        parse_move(f"{move.to}+{move.card}")
        == parse_move(str(move))
        == removal(move.card.face, move.to.face)
    )


def test_a_card_goes_to_the_first_empty_one_of_cells_that_are_alike(storage):
    session = tab(storage, "pairs/1").session
    for taken in range(4):
        scene, move = scene_at(session), Move(session.position.tops[0], pairs.CELL)
        source, cells = scene.spot_of(move.card), scene.slots_of(pairs.CELL)
        ringed = rings(session, scene, {}, source)
        assert [cell for cell in cells if cell in ringed] == [cells[taken]]
        box, on_offer = scene.at(cells[3]).box, intents.offers_from(session, scene, source)
        assert intents.dropped(scene, on_offer, box, *box.centre) == move
        session.play(move)
    assert (
        Session(
            session.deal, parse_link(str(Link(session.deal, session.moves)), DAY).replay
        ).position
        == session.position
    )


def with_hidden_cards_shuffled(session, chance):
    """From faces alone, as if somebody had typed it in."""
    layout = [card.face for card in session.deal.layout]
    seen = session.stages[-1].seen
    hidden = [place for place, card in enumerate(session.deal.layout) if card not in seen]
    faces = chance.sample([layout[place] for place in hidden], len(hidden))
    for place, face in zip(hidden, faces, strict=True):
        layout[place] = face
    return Session(Deal(session.game, tuple(layout)), session.moves)


@pytest.mark.parametrize("number", [1, 2, 32_000])
def test_a_view_leaks_no_hidden_card_that_looks_like_one_seen(number):
    (game,), chance = pairs.RULE_SETS, random.Random(number)
    session, shown = Session(numbered(game, number)), 13
    while moves := game.legal_moves(session.position):
        view = session.view()
        known = [card.face for card in view.layout if card != UNSEEN]
        assert len(known) == shown
        assert set(known) & set(view.unseen), "No hidden card looks like one seen."
        assert sorted([*known, *view.unseen]) == sorted(DECK * 2)
        assert all(set(pile[:-1]) <= {UNSEEN} for pile in view.position.piles)
        other = with_hidden_cards_shuffled(session, chance)
        assert other.deal.layout != session.deal.layout
        assert (other.view(), scene_at(other)) == (view, scene_at(session))
        move = chance.choice(moves)
        shown += sum(len(pile) > 1 and pile[-1] in move for pile in session.position.piles)
        session.play(move)
    assert session.cursor >= 3


def test_it_brings_its_own_deck_and_shuffle():
    (game,) = pairs.RULE_SETS
    faces = tuple(card.face for card in numbered(game, 1).layout)
    assert sorted(faces) == sorted(DECK * 2)
    assert faces == shuffled(DECK * 2, 1) != Game.shuffle(game, 1)


def test_its_moves_keep_their_cards_on_the_way_from_the_worker():
    (game,) = pairs.RULE_SETS
    moves = game.legal_moves(Session(numbered(game, 1)).position)
    assert pickle.loads(pickle.dumps(moves)) == moves


def test_its_cards_are_read_back_from_a_link_from_json_and_as_printed():
    (game,) = pairs.RULE_SETS
    deal = numbered(game, 1)._replace(number=None)
    assert parse_link(str(Link(deal)), DAY).deal == deal
    assert layout_from_json(game, layout_to_json(deal)) == deal
    assert list(layout_to_json(deal)) == ["piles"]
    assert parse_typed(game, format_deal(deal)) == deal


def test_a_third_card_with_one_face_is_refused():
    (game,) = pairs.RULE_SETS
    thrice = Deal(game, (DECK[1], *game.deck[1:]))
    fault = "Given more than twice: 2C. Missing: AC."
    with pytest.raises(InputError, match=fault):
        layout_from_json(game, layout_to_json(thrice))
    with pytest.raises(InputError, match=fault):
        parse_link(str(Link(thrice)), DAY)


def test_its_places_have_names_though_it_has_no_stock():
    (game,) = pairs.RULE_SETS
    session = Session(blank_deal(game))
    assert session.unnamed == tuple(range(7, 104, 8))
    assert str(where_it_shows(session, 103)) == "Column 13, card 8"
    for place in (7, 15):
        assert not clashing_places(session.deal, place, DECK[0])
        session = name_card(session, place, DECK[0])
    assert clashing_places(session.deal, 23, DECK[0]) == (7, 15)
