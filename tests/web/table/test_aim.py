import pytest

from game.catalog import CATALOG
from game.session import Session
from tests.games import cards, deal, random_session
from tests.tables import PHONE_ROOM, scene_at
from web.scene import Room
from web.table.intents import aimed_at, playable


def aim(session, scene, x, y, room=PHONE_ROOM):
    return aimed_at(scene, playable(session), x, y, scene.width / room.width)


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
@pytest.mark.parametrize("room", [Room(320, 440), PHONE_ROOM, Room(784, 342)], ids=str)
def test_the_middle_of_a_face_or_of_an_empty_place_is_never_taken_from_it(game, room):
    session = random_session(game, 4, 25)
    scene = scene_at(session, room)
    faces = [one.exposed for one in scene.sprites.values() if one.is_free]
    for box in (*faces, *(slot.box for slot in scene.slots.values())):
        hit = scene.spot_at(*box.centre)
        if not hit.is_card or scene.sprites[hit].look:
            assert aim(session, scene, *box.centre, room) == hit


@pytest.mark.parametrize(
    ("across", "down", "meant"),
    [
        (-4, 40, "3C"),  # the edge of the ace beside it, which cannot move
        (-12, 40, "AH"),
        (19, -12, "3C"),  # the back above it
        (19, 120, "3C"),  # the felt below it
        (19, -300, None),
        (40, 40, "3C"),
        (55, 40, "4C"),
    ],
)
def test_a_near_miss_counts(across, down, meant):
    session = Session(deal("tripeaks/1"))
    scene = scene_at(session)
    box, pixel = scene.at(scene.spot_of(*cards("3C"))).box, scene.width / PHONE_ROOM.width
    spot = aim(session, scene, box.x + across * pixel, box.y + down * pixel)
    assert spot == (meant and scene.spot_of(*cards(meant)))


def test_the_felt_beside_the_stock_turns_it():
    session = Session(deal("klondike-draw1/1"))
    scene = scene_at(session)
    box = scene.slots[scene.stock].box
    assert aim(session, scene, box.x + box.width + 0.3, box.y + box.height) == scene.stock
