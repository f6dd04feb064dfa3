from itertools import pairwise

import pytest

from game.catalog import CATALOG
from game.moves import DRAW
from game.rules import Columns, Tally
from game.session import Session
from tests.games import cards, deal, klondike, moves, random_session
from tests.tables import scene_at, session_at, sprite, with_hidden_cards_shuffled
from web.scene import NOTICE_PIXELS, Box, Room, Spot
from web.table import focus
from web.table.dress import card_on_table, ring_outlines
from web.table.scene_builder import scene_of

# What the header and the toolbar leave of 320x568, 390x844, 844x390, 820x1180 and 1440x900.
ROOMS = [Room(320, 440), Room(390, 716), Room(784, 342), Room(820, 1052), Room(1440, 760)]
DRAW_3 = CATALOG["klondike-draw3"]
TALLEST = klondike("2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")

every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=str)
with_a_stock = pytest.mark.parametrize(
    "game", [game for game in CATALOG.values() if game.shape.stock_size], ids=str
)


def columns_across(game):
    return len(game.shape.piles) if isinstance(game.shape.table, Columns) else 0


def is_inside(box, scene):
    right, bottom = box.x + box.width, box.y + box.height
    return min(box.x, box.y) >= 0 and right <= scene.width and bottom <= scene.height


def under_the_notice(scene, room):
    place, unit = scene.notice, room.width / scene.width
    top = 0 if place.is_at_top else room.height - place.bottom - room.notice
    pixels = (place.left, top, room.width - place.left - place.right, room.notice)
    notice = Box(*(length / unit for length in pixels))
    things = (*scene.sprites.values(), *scene.slots.values())
    return [one for one in things if one.box.overlap(notice) > 1e-6]


@every_game
@pytest.mark.parametrize("left_handed", [False, True])
def test_every_card_and_slot_is_on_the_table_at_every_size(game, left_handed):
    session = random_session(game, 5, 80)
    for cursor in range(0, session.cursor + 1, 8):
        for room in ROOMS:
            scene = scene_at(session, room._replace(left_handed=left_handed), cursor)
            assert sorted(spot.number for spot in scene.sprites) == list(range(len(game.deck)))
            assert all(
                is_inside(one.box, scene)
                for one in (*scene.sprites.values(), *scene.slots.values())
            )


@every_game
def test_nothing_tells_which_card_a_face_down_one_is(game):
    session = random_session(game, 5, 30)
    scene = scene_at(session)
    words = " ".join(str(one.name) for one in (*scene.sprites.values(), *scene.slots.values()))
    seen = session.view().layout
    faces_seen = {card.face for card in seen}
    for place, card in enumerate(session.deal.layout):
        if seen[place].rank:
            continue
        hidden = scene.sprites[Spot(True, place)]
        assert not hidden.card.rank
        attributes, _ = card_on_table(hidden, "", has_focus=False)
        assert attributes.keys() <= {"data-stock", "data-stacked", "data-buried"}
        assert card.face in faces_seen or str(card.name) not in words


@every_game
def test_every_card_that_can_move_can_be_pressed_and_reached_by_arrow_keys(game):
    session = random_session(game, 6, 80)
    for cursor, stage in list(enumerate(session.stages))[::8]:
        for room in ROOMS[1:3]:
            scene = scene_at(session, room, cursor)
            reached = [focus.kept(scene, scene, None)]
            for spot in reached:
                stages = (
                    find(scene, spot, by) for find in (focus.across, focus.along) for by in (1, -1)
                )
                reached += [other for other in dict.fromkeys(stages) if other not in reached]
            assert set(reached) == set(scene.focusable())
            movable = (card for move in game.legal_moves(stage.position) for card in move.cards)
            for card in map(scene.spot_of, movable):
                box = scene.sprites[card].box
                assert scene.sprites[card].is_free
                assert card in reached
                assert scene.spot_at(box.x + 0.5, box.y + 0.1) == card


@pytest.mark.parametrize("room", [*ROOMS, Room(320, 440, notice=80)], ids=str)
def test_the_tallest_column_fits_with_every_index_showing(room):
    scene = scene_at(session_at(TALLEST, DRAW_3), room)
    unit = room.width / scene.width
    assert all(is_inside(one.box, scene) for one in scene.sprites.values())
    assert not under_the_notice(scene, room)
    strips = [one.strip * unit for one in scene.sprites.values() if one.edge == "top"]
    assert len(strips) == 12
    assert min(strips) >= 14


@every_game
def test_the_table_is_the_same_whichever_cards_are_unseen(game):
    session = random_session(game, 7, 12)
    assert scene_at(with_hidden_cards_shuffled(session)) == scene_at(session)


@with_a_stock
@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_the_stock_is_by_the_hand_that_plays_or_where_klondike_is_known_to_have_it(game, room):
    by_habit = game.family == "klondike" and room.width >= 600 and not room.is_short
    for left_handed in (False, True):
        scene = scene_at(random_session(game, 1, 0), room._replace(left_handed=left_handed))
        is_left = scene.slots[scene.stock].box.centre[0] < scene.width / 2
        assert is_left == (left_handed or by_habit)


def test_a_ring_goes_round_all_of_a_run():
    session = Session(deal("klondike-draw3/24"), moves("AC-F 8C-2 7D-2"))
    scene = scene_at(session)
    first, last = (scene.spot_of(card) for card in cards("8C 7D"))
    (ring,) = ring_outlines(scene, {first: "hint"})
    assert ring.box.y == scene.at(first).box.y
    assert ring.box.y + ring.box.height == pytest.approx(scene.at(last).box.y + 1.4)


def test_the_fan_is_drawn_from_the_position():
    session = Session(deal("klondike-draw3/24"), [DRAW] * 3)
    session.undo()
    scene = scene_at(session)
    fan = [sprite(scene, card) for card in cards("4D QS 3H")]
    assert [one.edge for one in fan] == ["left", "left", ""]
    assert fan[0].box.x < fan[1].box.x < fan[2].box.x
    assert all(sprite(scene, card).box == fan[0].box for card in cards("TC TS AD"))


@pytest.mark.parametrize(
    ("name", "draws", "words"),
    [
        ("tripeaks/1", 14, "9 left"),
        ("tripeaks/1", 23, "Empty"),
        ("klondike-draw3/1", 8, "Turn over"),
        ("klondike-draw3-3pass/1", 14, "9 left · pass 2 of 3"),
        ("klondike-draw3-3pass/1", 26, "No passes left"),
    ],
)
def test_the_stock_is_told_in_words(name, draws, words):
    session = Session(deal(name), [DRAW] * draws)
    assert str(scene_at(session).captions[0].text) == words


@pytest.mark.parametrize(
    ("name", "covered"), [("tripeaks-open/1", 18), ("klondike-draw1-open/1", 21)]
)
def test_an_open_deal_shows_covered_cards_dimmed_and_not_free(name, covered):
    session = Session(deal(name))
    dimmed = [one for one in scene_at(session).sprites.values() if one.is_dimmed]
    assert len(dimmed) == covered
    assert all(one.look and one.name and not one.is_free for one in dimmed)


def test_the_face_suits_the_size_unless_the_player_chooses():
    session = Session(deal("tripeaks/1"))
    rooms = (ROOMS[1], ROOMS[2], ROOMS[4], ROOMS[4]._replace(faces="large"))
    (card,) = cards("3C")
    looks = [sprite(scene_at(session, room), card).look for room in rooms]
    assert looks == ["tall", "large", "classic", "large"]


def test_a_growing_streak_grows_hotter():
    session = Session(deal("tripeaks/1"))
    scenes = [scene_of(session.view(), Tally(streak=n), ROOMS[1]) for n in (1, 2, 5, 9)]
    heats = [next(one.heat for one in scene.captions if one.kind == "glow") for scene in scenes]
    assert heats[0] == 0
    assert all(cooler < hotter for cooler, hotter in pairwise(heats))


@every_game
@pytest.mark.parametrize("room", [*ROOMS[:2], Room(390, 536)], ids=str)
def test_on_an_upright_phone_a_notice_covers_nothing_and_moves_nothing(game, room):
    session, with_notice = random_session(game, 3, 20), room._replace(notice=NOTICE_PIXELS)
    scene = scene_at(session, with_notice)
    assert scene.sprites == scene_at(session, room).sprites
    assert not under_the_notice(scene, with_notice)


@every_game
@pytest.mark.parametrize("room", ROOMS[:3], ids=str)
def test_a_tall_notice_covers_nothing(game, room):
    room = room._replace(notice=100 if room.is_short else 150)
    assert not under_the_notice(scene_at(random_session(game, 3, 20), room), room)


@with_a_stock
@pytest.mark.parametrize("room", ROOMS[:2], ids=str)
def test_on_a_phone_the_stock_is_under_the_thumb_and_free_cards_are_large(game, room):
    scene = scene_at(random_session(game, 1, 0), room)
    assert scene.slots[scene.stock].box.y > 0.7 * scene.height
    widths = [one.box.width for one in scene.sprites.values() if one.is_free]
    assert min(widths) > scene.width / max(8, columns_across(game) + 0.5)


def test_klondikes_stock_can_stay_at_the_top():
    scene = scene_at(Session(deal("klondike-draw1/1")), ROOMS[1]._replace(stock_below=False))
    assert scene.slots[scene.stock].box.y < 1


def test_a_draw_changes_only_the_uppermost_cards_and_leaves_a_heap():
    session = Session(deal("klondike-draw1/24"), [DRAW] * 9)
    before, after = (scene_at(session, cursor=cursor).sprites for cursor in (8, 9))
    assert sum(before[spot] != after[spot] for spot in after) <= 4
    heap = [one for one in after.values() if one.pile == "waste" and not one.is_buried]
    assert len({one.tilt for one in heap}) == len(heap) > 2
    assert max(heap, key=lambda one: one.z).tilt == 0


@every_game
def test_where_notices_lie_apart_the_cards_take_their_room(game):
    session, room = random_session(game, 3, 20), Room(320, 290, for_notices=0)
    scene = scene_at(session, room)
    assert all(is_inside(one.box, scene) for one in scene.sprites.values())
    assert room.width / scene.width > (33 if columns_across(game) <= 8 else 30)
