"""Pyramid on the table: choosing, dropping and telling a pair."""

import pytest

from game.cards import parse_card
from game.moves import DRAW, parse_move
from game.session import Session
from tests.games import deal, moves
from tests.tables import scene_at, sprite, tapped
from web.scene import Room
from web.table import intents, speech
from web.table.dress import rings
from web.table.intents import Refusal, Selection, dropped, offers_from


@pytest.fixture
def session():
    """In play: A♠ A♥ Q♥ 4♣ 3♣ 10♠ 5♣ below, and the stock's top."""
    return Session(deal("pyramid/1"))


def spot(session, name):
    return scene_at(session).spot_of(parse_card(name))


def test_choosing_a_card_marks_its_partners_and_names_them(session):
    scene, queen = scene_at(session), spot(session, "QH")
    assert tapped(session, "QH") == Selection(queen)
    marked = {str(scene.at(at).card): ring for at, ring in rings(session, scene, {}, queen).items()}
    assert marked == {"QH": "selected", "AS": "target", "AH": "target"}
    assert str(speech.selection(session, scene, queen)) == (
        "Selected the queen of hearts. It pairs with ace of spades and ace of hearts."
    )


def test_a_pair_is_made_from_either_card(session):
    assert tapped(session, "AS", "QH") == tapped(session, "QH", "AS") == parse_move("AS+QH")


def test_half_a_pair_commits_to_nothing(session):
    scene, queen = scene_at(session), spot(session, "QH")
    assert tapped(session, "QH", "QH") == Selection(None)
    assert tapped(session, "3C", "QH") == Selection(spot(session, "3C"))
    assert intents.tap(session, scene, scene.draw, queen) == DRAW


def test_a_card_with_no_partner_says_what_it_needs(session):
    reason = "There is no uncovered 9 to pair with the 4♣."
    refusal = tapped(session, "4C")
    assert refusal._replace(reason=str(refusal.reason)) == Refusal(spot(session, "4C"), reason)


def test_a_king_leaves_with_one_tap():
    assert tapped(Session(deal("pyramid/2")), "KS") == parse_move("KS")


@pytest.mark.parametrize(("held", "onto"), [("QH", "AS"), ("QH", "AH"), ("AH", "QH")])
def test_a_card_dropped_on_its_partner_pairs_with_that_one(session, held, onto):
    scene = scene_at(session)
    box, offers = (
        scene.at(spot(session, onto)).box,
        offers_from(session, scene, spot(session, held)),
    )
    assert dropped(scene, offers, box, *box.centre) == parse_move(f"{held}+{onto}")


def test_a_move_tells_what_it_brings_into_play(session):
    for move in moves("AH+QH 3C+TS"):
        session.play(move)
    assert str(speech.moves_made(session, 1)) == (
        "3 of clubs and 10 of spades removed. Now in play: 2 of spades and jack of spades."
    )


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize(
    "room",
    [
        Room(320, 440),
        Room(390, 716),
        Room(390, 340),
        Room(508, 272),
        Room(784, 342),
        Room(1024, 640),
    ],
    ids=str,
)
def test_the_piles_lie_clear_of_the_pyramid_and_every_rank_shows(session, room, left_handed):
    scene = scene_at(session, room._replace(left_handed=left_handed))
    cards = [sprite(scene, card) for card in session.position.pyramid]
    assert not any(card.box.overlap(slot.box) for card in cards for slot in scene.slots.values())
    assert (cards[1].box.y - cards[0].box.y) * room.width / scene.width >= 20


def test_small_piles_below_the_pyramid_still_tell_the_pass(session):
    assert "pass 1 of 3" in str(scene_at(session, Room(320, 290)).captions[0].text)


def test_a_low_and_narrow_room_keeps_the_piles_below_and_the_cards_readable(session):
    room = Room(320, 255, for_notices=0)
    assert room.width / scene_at(session, room).width > 33
