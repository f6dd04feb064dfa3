"""Spider's table: its gestures, its longest columns, its motion and its words."""

from itertools import pairwise

import pytest

from game.moves import DRAW
from game.session import Session
from tests.games import deal, moves
from tests.storage import tab
from tests.tables import PHONE_ROOM, scene_at, spider_table
from web.features.feedback.cues import Handling, cue_of_moves
from web.scene import Carry, Room
from web.table import intents, speech
from web.table.film import film_of
from web.table.intents import Refusal

MIXED = "2H | 9S 8S 7H 6H 5S"
LONGEST = (
    "2S 5H 9D 3C 4C | KS QS JS TH 9H 8C 7C 6C 5D 4S 3S QD JD TD 9S 8H 7H 2D 9C 8D 7S 6H 5C 4D 3D"
)
ALL_BUT_THE_ACE = "4H | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def spot_of(session, face, column=1):
    (card,) = (one for one in session.position.columns[column - 1].up if str(one) == face)
    return scene_at(session).spot_of(card)


def tapped(session, face, column=1, **options):
    return intents.tap(session, scene_at(session), spot_of(session, face, column), **options)


def column_in(scene, pile):
    return sorted(
        (one for one in scene.sprites.values() if one.pile == pile), key=lambda one: one.z
    )


@pytest.mark.parametrize(
    ("columns", "face", "move"),
    [
        (("2H | 9S", "", "TH", "TS"), "9S", "1>4"),
        (("2H | 9S", "TS", "JS TS"), "9S", "1>3"),
        (("2H | 9S", "", "TH"), "9S", "1>3"),
        (("2H | 9S", "KH", ""), "9S", "1>3"),
        (("9S 8S 7S", ""), "8S", "1>2x2"),
        (("9S 8S 7S", "TH"), "7S", "1>2"),
    ],
)
def test_a_tap_prefers_the_same_suit_and_takes_an_empty_column_last(columns, face, move):
    assert str(tapped(spider_table(*columns, draws=5), face)) == move


def test_more_taps_take_a_card_round_its_equal_places():
    session = spider_table("TH", "KH 9S", "TH", "TH", draws=5)
    card, places = session.position.columns[1].up[-1], []
    for _ in range(3):
        scene = scene_at(session)
        session.play(intents.tap(session, scene, scene.spot_of(card)))
        places.append(session.line[-1].to)
    assert places == ["3", "4", "1"]


def test_a_tap_anywhere_on_a_hinted_run_makes_the_hints_move():
    session = spider_table("2H | 9S 8S", "TS", "TH", "9H", draws=5)
    hinted = session.game.name_card(session.position, *moves("1>3"))
    assert [tapped(session, face, hinted=hinted) for face in ("9S", "8S")] == [hinted, hinted]
    assert [tapped(session, face) for face in ("9S", "8S")] == moves("1>2 1>4")


def test_a_tap_a_drop_a_key_and_a_second_tap_all_carry_a_mixed_sequence():
    session = spider_table(MIXED, "TH", "", "", draws=5)
    scene, nine, ten = scene_at(session), spot_of(session, "9S"), spot_of(session, "TH", 2)
    carry, box = tapped(session, "9S"), scene.at(ten).box
    assert isinstance(carry, Carry)
    assert (
        intents.dropped(scene, intents.offers_from(session, scene, nine), box, *box.centre) == carry
    )
    assert (
        intents.sent(session, scene, nine, "2") == intents.tap(session, scene, ten, nine) == carry
    )
    after = session.game.replay(session.position, carry.moves)
    assert [" ".join(map(str, up)) for _, up in after.columns[:4]] == [
        "2H",
        "TH 9S 8S 7H 6H 5S",
        "",
        "",
    ]


def test_one_undo_takes_a_carry_back_also_after_a_reload(storage):
    name, opening = "spider-2suit/29", moves("1>4 1>9 7>4 7>10")
    runner = tab(storage, name, opening)
    carry = tapped(runner.session, "6S", column=4)
    runner.make(carry.moves)
    reloaded = tab(storage, name)
    assert reloaded.session.cursor == 7
    reloaded.undo()
    assert list(reloaded.session.moves) == opening
    reloaded = tab(storage, name)
    reloaded.redo()
    assert reloaded.session.moves == (*opening, *carry.moves)


@pytest.mark.parametrize(
    ("others", "lack"), [(("TH",), "no empty column"), (("TH", ""), "too few empty columns")]
)
def test_a_sequence_that_cannot_be_carried_says_why(others, lack):
    session = spider_table(MIXED, *others, draws=5)
    scene, nine = scene_at(session), spot_of(session, "9S")
    refusal = tapped(session, "9S")
    assert lack in str(refusal.way_out)
    assert intents.put_back(session, scene, nine, "2") == refusal
    assert intents.sent(session, scene, nine, "2") == refusal


@pytest.mark.parametrize(
    ("face", "pile", "reason"),
    [
        ("KH", "2", "The cards on the K♥ do not go down in order."),
        ("9S", "2", "The 9♠ does not go on the Q♥."),
        ("9S", "1", "The 9♠ is in that column already."),
        ("9S", "F", "A suit leaves by itself, once it runs from king to ace."),
    ],
)
def test_a_key_that_moves_nothing_says_why(face, pile, reason):
    session = spider_table("KH 9S", "QH", draws=5)
    assert (
        str(intents.sent(session, scene_at(session), spot_of(session, face), pile).reason) == reason
    )


@pytest.mark.parametrize(("gaps", "bright"), [(0, "5S"), (1, "7H 6H 5S"), (2, "9S 8S 7H 6H 5S")])
def test_only_cards_that_can_move_together_are_bright(gaps, bright):
    column = column_in(scene_at(spider_table(MIXED, "8H", *[""] * gaps, draws=5)), "1")[1:]
    assert [str(one.card) for one in column if one.is_joined] == ["8S", "6H"]
    assert " ".join(str(one.card) for one in column if not one.is_dimmed) == bright
    assert all(one.is_dimmed == str(one.name).endswith("cannot move yet") for one in column)


def test_the_stock_shows_its_draws_and_names_the_columns_that_hold_it_up():
    session = spider_table("KH", "", "QH", "", draws=3)
    scene = scene_at(session)
    assert len({one.box for one in column_in(scene, "stock")}) == 3
    assert str(scene.captions[0].text) == "3 draws left"
    refusal = intents.tap(session, scene, scene.stock)
    assert isinstance(refusal, Refusal)
    assert str(refusal.reason) == "Fill columns 2 and 4 first"
    assert refusal.way_out


# What the header and the toolbar leave of 568x320, 844x390, 320x568 and 1440x900.
@pytest.mark.parametrize(
    ("room", "least_pixels"),
    [(Room(508, 272), 9), (Room(784, 342), 12), (Room(320, 440), 12), (Room(1440, 760), 18)],
    ids=str,
)
def test_a_column_of_thirty_cards_fits(room, least_pixels):
    scene = scene_at(spider_table(LONGEST, rules="spider-4suit", draws=2), room)
    column, unit = column_in(scene, "1"), room.width / scene.width
    assert max(one.box.y + one.box.height for one in column) <= scene.height
    assert not any(
        one.box.overlap(slot.box)
        for one in column
        for slot in scene.slots.values()
        if slot.pile != "1"
    )
    assert all(scene.at(scene.spot_at(*one.exposed.centre)) == one for one in column[5:])
    ends_of_runs = [
        one for one, cover in pairwise(column[5:]) if not (one.is_joined and cover.is_joined)
    ]
    assert min(one.exposed.height for one in ends_of_runs) * unit >= least_pixels


def test_a_carry_is_shown_move_by_move():
    session = spider_table(MIXED, "TH", "", "", draws=5)
    for move in tapped(session, "9S").moves:
        session.play(move)
    scenes = [frame.scene_in(PHONE_ROOM) for frame in film_of(session, 0)]
    assert len(scenes) == session.cursor > 2
    for cursor, scene in enumerate(scenes, 1):
        lying = {spot: (one.box, one.look) for spot, one in scene.sprites.items()}
        then = scene_at(session, cursor=cursor).sprites
        assert lying == {spot: (one.box, one.look) for spot, one in then.items()}


def test_a_draw_deals_from_the_left_and_is_spoken_column_by_column():
    session = Session(deal("spider-1suit/1"), [DRAW])
    (frame,) = film_of(session, 0)
    piles = [scene_at(session).at(spot).pile for spot in sorted(frame.delays, key=frame.delays.get)]
    assert piles == [str(number) for number in range(1, 11)]
    assert len(set(frame.delays.values())) == 10
    last = session.position.columns[9].up[-1]
    assert str(speech.moves_made(session, 0)).endswith(f"{last.name} in column 10.")


def test_a_suit_that_a_draw_finishes_is_seen_whole_cheered_and_then_on_show():
    session = spider_table(ALL_BUT_THE_ACE, stock="AS", draws=2, finished="H")
    session.play(DRAW)
    whole, gone = (frame.scene_in(PHONE_ROOM) for frame in film_of(session, 0))
    assert [one.card.rank for one in column_in(whole, "1") if one.look] == list(range(13, 0, -1))
    assert gone == scene_at(session)
    assert [str(one.card) for one in column_in(gone, "F") if one.name] == ["KH", "KS"]
    cue = cue_of_moves(session, 0, None)
    assert (cue.handling, str(cue.feat.words)) == (
        Handling.DRAW_ROW,
        "Suit finished! That makes 2 of 8.",
    )
    told = str(speech.moves_made(session, 0))
    assert "ace of spades" in told
    assert told.endswith(". Turned up 4 of hearts in column 1.")


def test_like_cards_are_told_apart_by_their_columns():
    session = spider_table("9S | 9S", "TS", "9S", "TH", draws=5)
    session.play(*moves("1>2"))
    assert str(speech.moves_made(session, 0)) == (
        "9 of spades from column 1 to column 2. Turned up 9 of spades in column 1."
    )
    told = speech.selection(session, scene_at(session), spot_of(session, "9S", 3))
    assert str(told).startswith("Selected the 9 of spades in column 3.")
    session.play(*moves("3>4"))
    session.undo()
    assert str(speech.moves_undone(session, 2)) == "Took back the 9 of spades in column 3."
