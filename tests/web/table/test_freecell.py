"""FreeCell's table: taps, refusals, the cells, the longest column and the offer to finish."""

from itertools import combinations

import pytest

from game.cards import parse_card
from game.catalog import CATALOG, FAMILIES
from game.finishing import find_finish
from game.games.freecell.rules import FreeCellPosition
from game.jobs import complete
from game.moves import parse_move
from game.session import Session
from tests.games import cards, deal, moves, proof_of
from tests.tables import scene_at, session_at, tapped
from web.scene import Room
from web.table import intents, speech
from web.table.intents import Refusal, Selection

FREECELL = CATALOG["freecell"]
ROOMS = [Room(320, 440), Room(390, 716), Room(784, 342), Room(768, 896), Room(1440, 760)]
KINGS = "KC KD KH KS"


def table(*columns, cells="", up=(0, 0, 0, 0), game=FREECELL, filled=True):
    """Columns that are not given hold a high card, unless `filled` is false."""
    others = ["QC", "QD", "QS", "JC", "JD", "JH", "TC"] if filled else [""] * 7
    held = (*cards(cells), *[None] * game.shape.cells)[: game.shape.cells]
    piles = tuple(map(cards, (*columns, *others)))[:8]
    return session_at(FreeCellPosition(piles, held, up), game)


def sent(session, card, pile):
    scene = scene_at(session)
    return intents.put_back(session, scene, scene.spot_of(parse_card(card)), pile)


@pytest.mark.parametrize(
    ("session", "move"),
    [
        (table("9D 5H", "6S", up=(0, 0, 4, 0)), "5H-F"),
        (table("9D 5H", "", "6S"), "5H-3"),
        (table("9D 5H", "AD 6S", "8D 6C"), "5H-3"),
        (table("9D 5H", "8D 6S", "AD 6C"), "5H-2"),
        (table("6S 5H", "6C"), "5H-2"),
        (table("9D 5H", ""), "5H-2"),
        (table("9D 5H 4S", ""), "5H-2"),
        (table("9D 5H"), "5H-C"),
        (table("5H", ""), "5H-C"),
        (table("9D", "", cells="5H"), "5H-2"),
    ],
)
def test_a_tap_goes_to_the_best_place_and_to_a_cell_last(session, move):
    assert tapped(session, move[:2]) == parse_move(move)


@pytest.mark.parametrize(
    ("session", "card", "reason"),
    [
        (table("9D 5H", cells=KINGS), "5H", "The 5♥ has nowhere to go."),
        (table("9D", cells="5H"), "5H", "The 5♥ has nowhere to go."),
        (table("5H 9D", "6S"), "5H", "The cards on the 5♥ are not a run."),
        (table("6S", up=(0, 0, 5, 0)), "5H", "A card that has gone up stays there."),
        (table("5H 4S 3H", "", cells=KINGS), "5H", "The 5♥ has nowhere to go."),
    ],
)
def test_a_card_that_cannot_move_shakes_without_a_notice(session, card, reason):
    refusal = tapped(session, card)
    assert (str(refusal.reason), refusal.way_out) == (reason, "")


@pytest.mark.parametrize(
    ("session", "why"),
    [
        (
            table("9D 5H 4S 3H", "6S", cells="KC KD KH"),
            "only two. You have one free cell to move them through.",
        ),
        (
            table("9D 5H 4S 3H", "6S", "", cells=KINGS),
            (
                "only two. You have no free cell to move them through. "
                "Each empty column doubles the number."
            ),
        ),
        (
            table("9D 5H 4S 3H", "", cells="KC KD KH"),
            (
                "only two. You have one free cell to move them through. "
                "The empty column that they go to does not count."
            ),
        ),
    ],
)
def test_a_run_that_is_too_long_says_how_many_could_move_by_tap_drop_or_key(session, why):
    scene = scene_at(session)
    by_key = intents.sent(session, scene, scene.spot_of(parse_card("5H")), "2")
    assert tapped(session, "5H") == sent(session, "5H", "2") == by_key
    assert str(by_key.way_out) == f"That run has three cards, and you can move {why}"


def test_length_is_not_blamed_for_a_run_that_would_not_fit_anyway():
    session = table("9D 5H 4S 3H", "7S", cells=KINGS)
    refusals = [sent(session, "5H", pile) for pile in "2CF"]
    assert all(isinstance(one, Refusal) and not one.way_out for one in refusals)
    assert sent(session, "5H", "1") == Selection(None)


def test_a_card_dropped_on_any_cell_goes_to_a_free_one_and_the_ring_shows_which():
    session = table("9D 5H", cells="KC")
    scene = scene_at(session)
    source, cells = scene.spot_of(parse_card("5H")), scene.slots_of("C")
    offers = intents.offers_from(session, scene, source)
    boxes = [scene.slots[cell].box for cell in cells]
    assert [intents.dropped(scene, offers, box, *box.centre) for box in boxes] == moves("5H-C") * 4
    assert intents.landing(scene, source, "C") == cells[1]


def test_the_cells_are_spoken():
    session = Session(deal("freecell-2cell/1"), moves("6S-C"))
    assert str(speech.moves_made(session, 0)) == "6 of spades to a cell."
    assert str(speech.whole_table(scene_at(session))).startswith(
        "6 of spades, in a cell. Free cell. Spades foundation, empty."
    )


@pytest.mark.parametrize("game", FAMILIES["freecell"].rule_sets, ids=str)
@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_no_two_places_overlap_and_left_handed_swaps_cells_and_foundations(game, room):
    for left_handed in (False, True):
        scene = scene_at(table("9D", game=game), room._replace(left_handed=left_handed))
        slots = list(scene.slots.values())
        assert [slot.pile for slot in slots] == [*"C" * game.shape.cells, *"FFFF12345678"]
        assert not any(one.box.overlap(other.box) for one, other in combinations(slots, 2))
        on_the_left = {slot.pile for slot in slots if slot.box.centre[0] < scene.width / 2}
        assert on_the_left == {*"1234", "F" if left_handed else "C"}


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_the_longest_column_fits_with_every_index_showing(room):
    scene = scene_at(table("2C 3C 4C 5C 6C 7C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"), room)
    column = [one for one in scene.sprites.values() if one.pile == "1"]
    assert column[-1].box.y + column[-1].box.height <= scene.height
    assert min(one.strip for one in column[:-1]) * room.width / scene.width >= 14


@pytest.mark.parametrize(
    ("columns", "cells", "is_plain"),
    [
        (("KS QH", "KH QS"), "", True),
        (("QS KH", "KS"), "QH", True),  # though a king lies on a queen
        (("QS KH", "QH KS"), "", False),
        (("QS KS", "KH QH"), "", False),
    ],
)
def test_the_finish_is_near_once_cards_need_only_go_up(columns, cells, is_plain):
    session = table(*columns, cells=cells, up=(13, 13, 11, 11), filled=False)
    assert session.view().nears_finish == is_plain


def test_finish_only_sends_cards_up_and_comes_no_sooner_than_that_wins():
    dealt = deal("freecell/1")
    session = Session(dealt)
    for move in proof_of(dealt):
        if finish := complete(find_finish(session)):
            break
        session.play(move)
    assert [move.to for move in finish] == ["F"] * FREECELL.cards_left(session.position)
    assert session.moves[-1].to != "F"
