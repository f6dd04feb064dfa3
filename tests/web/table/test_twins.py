"""Where cards repeat, a card that shows gives away nothing about where its twins are hidden."""

import pytest

from game.catalog import CATALOG
from game.positions import diagram_of
from game.session import Session
from game.text.links import Link
from tests.games import random_session
from tests.tables import PHONE_ROOM, with_hidden_cards_shuffled
from web.table import dress, intents, speech
from web.table.film import film_of
from web.table.scene_builder import scene_on_table

GAMES = [game for game in CATALOG.values() if game.has_look_alikes and not game.is_open]


def all_that_is_given_out(session):
    scene, start = scene_on_table(session, PHONE_ROOM), session.cursor - 4
    scenes = [scene, *(frame.scene_in(PHONE_ROOM) for frame in film_of(session, start))]
    spots = [*scene.sprites, *scene.slots]
    return {
        "view": session.view(),
        "seen position": diagram_of(session, seen_only=True),
        "moves in a link": session.game.notation.encode(session.moves),
        "nodes": [
            [
                (spot, dress.card_on_table(one, "", has_focus=False))
                for spot, one in each.sprites.items()
            ]
            for each in scenes
        ],
        "slots": [dress.slot_on_table(one, "", has_focus=False) for one in scene.slots.values()],
        "small picture": dress.miniature(session),
        "spoken": (str(speech.moves_made(session, 0)), str(speech.whole_table(scene))),
        "taps": [intents.tap(session, scene, spot) for spot in spots],
    }


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_two_deals_that_differ_only_in_hidden_cards_give_out_the_same(game):
    session = random_session(game, 3, 30)
    view = session.view()
    assert {card.face for card in view.layout} & set(view.unseen), "no twin is hidden"
    assert view.hidden == sum(not card.rank for card in view.layout)
    other = with_hidden_cards_shuffled(session)
    assert other.deal.layout != session.deal.layout
    assert all_that_is_given_out(other) == all_that_is_given_out(session)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_shared_link_names_the_deal_and_no_card(game):
    session = random_session(game, 3, 30)
    columns = session.game.notation.encode(session.moves)
    link = str(Link(session.deal, session.moves))
    assert link.startswith(f"{game.name}/{session.deal.number}/")
    assert link.endswith(f"/{columns}")
    assert columns == game.notation.encode(game.notation.parse(str(move)) for move in session.moves)


def test_an_undo_hides_a_card_again_though_its_twin_shows():
    session = random_session(CATALOG["spider-1suit"], 3, 30)
    session.restart()
    fresh = Session(session.deal)
    assert scene_on_table(session, PHONE_ROOM) == scene_on_table(fresh, PHONE_ROOM)
    assert (
        sum(bool(one.card.rank) for one in scene_on_table(session, PHONE_ROOM).sprites.values())
        == 10
    )
