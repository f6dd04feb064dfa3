import pytest

from game.cards import parse_card
from game.moves import DRAW, parse_move
from game.session import Session
from tests import tables
from tests.games import deal, klondike, moves, winning_line
from tests.tables import scene_at, session_at, sprite
from web.scene import Room
from web.table import intents, speech
from web.table.intents import Refusal, Selection


def table(position):
    session = session_at(position)
    return session, scene_at(session, Room(1440, 760))


def tapped(position, card, **options):
    return tables.tapped(session_at(position), card, **options)


@pytest.mark.parametrize(
    ("position", "card", "move"),
    [
        (klondike("2H", "3S", foundations=(0, 0, 1, 0)), "2H", "2H-F"),
        (klondike("6S", waste="5H", foundations=(0, 0, 4, 0)), "5H", "5H-1"),
        (klondike("9S", waste="5H", foundations=(0, 0, 4, 0)), "5H", "5H-F"),
        (klondike("6S 5H", "6C", foundations=(0, 0, 4, 0)), "5H", "5H-F"),
        (klondike("6S 5H", "6C", foundations=(0, 0, 0, 5)), "5H", "5H-2"),
        (klondike("6S", "6C", waste="5H", foundations=(0, 0, 0, 5)), "5H", "5H-2"),
        (klondike("2D | KS QH"), "KS", "KS-2"),
        (klondike("6S", foundations=(0, 0, 5, 0)), "5H", "5H-1"),
    ],
)
def test_a_tap_goes_to_the_best_place(position, card, move):
    assert tapped(position, card) == parse_move(move)


@pytest.mark.parametrize(
    ("position", "card"), [(klondike("KS QH"), "KS"), (klondike("6S 5H", "6C"), "5H")]
)
def test_a_tap_skips_a_hop_that_gains_nothing(position, card):
    refusal = tapped(position, card)
    assert isinstance(refusal, Refusal)
    assert str(refusal.reason) == "That move gains nothing"
    assert "drag the card" in str(refusal.way_out)


def test_a_tap_on_pyramids_stock_card_with_no_partner_says_how_to_draw():
    refusal = tables.tapped(Session(deal("pyramid/1")), "4H")
    assert str(refusal.reason) == "There is no uncovered 9 to pair with the 4♥."
    assert str(refusal.way_out) == "To draw it, press the arrow beside it."


def test_a_selected_card_goes_where_the_next_tap_says():
    position = klondike("6S 5H", "2D | 6C", "9D")
    assert tapped(position, "6C", selected="5H") == parse_move("5H-2")
    assert tapped(position, "9D", selected="5H") == Selection(None)


def test_a_tap_on_the_hinted_card_makes_the_hints_move():
    position = klondike("6S", "6C", waste="5H", foundations=(0, 0, 4, 5))
    for hinted in moves("5H-1 5H-2 5H-F"):
        assert tapped(position, "5H", hinted=hinted) == hinted
    assert tapped(position, "6S", hinted=parse_move("5H-1")) == parse_move("6S-F")
    hop = parse_move("5H-2")
    assert tapped(klondike("6S 5H", "6C"), "5H", hinted=hop) == hop


def test_a_refusal_never_names_a_hidden_card():
    assert "2" not in str(tapped(klondike("2D | 6C"), "2D").reason)


def test_a_tap_on_the_stock_draws():
    session, scene = table(klondike(stock="2D 3D"))
    spot = scene.spot_at(*scene.slots[scene.stock].box.centre)
    assert intents.tap(session, scene, spot, None) == DRAW


def test_a_drop_on_any_foundation_or_anywhere_down_a_column():
    session, scene = table(klondike("2S", "9D", waste="AH"))
    legal = intents.offers_from(session, scene, scene.spot_of(parse_card("AH")))

    def dropped(box):
        return intents.dropped(scene, legal, box, *box.centre)

    boxes = {slot.pile: slot.box for slot in scene.slots.values()}
    assert [dropped(slot.box) for slot in scene.slots.values() if slot.pile == "F"] == moves(
        "AH-F"
    ) * 4
    assert (
        dropped(boxes["1"].moved(0, 2.5)) == dropped(boxes["1"].moved(0.7, 1)) == parse_move("AH-1")
    )
    assert dropped(boxes["2"].moved(0, 1)) is None


def test_a_hint_to_a_foundation_marks_that_suits_own():
    _, scene = table(klondike("AH", "2S", foundations=(0, 0, 0, 1)))
    ace, two = (scene.spot_of(parse_card(card)) for card in ("AH", "2S"))
    assert scene.at(intents.landing(scene, ace, "F")).emblem == "H"
    assert scene.at(intents.landing(scene, two, "F")).card == parse_card("AS")


def test_moves_are_spoken_with_the_cards_that_they_turn_up():
    session = Session(deal("klondike-draw3/24"), moves("AC-F draw"))
    assert str(speech.moves_made(session, 0)) == (
        "Ace of clubs to its foundation. Turned up 9 of spades. "
        "Drew 10 of clubs, 10 of spades and ace of diamonds."
    )


def test_the_game_says_what_a_draw_that_shows_no_card_did():
    session = Session(deal("klondike-draw3/24"), moves("draw " * 9))
    assert str(speech.moves_made(session, 8)) == "Turned the waste over."


def test_every_automatic_move_is_spoken_and_only_a_finish_is_summed_up():
    name = "klondike-draw3-3pass/32000"
    session = Session(deal(name), winning_line(name))
    assert str(speech.moves_made(session, session.cursor - 8)).endswith("Then 7 more moves.")
    session.seek(12)
    told = str(speech.moves_made(session, 0)).lower()
    shown = session.stages[12].seen - session.stages[0].seen
    assert len(shown) > 5
    assert [card for card in shown if str(card.name) not in told] == []


def test_a_tripeaks_card_says_what_it_covers():
    session = Session(deal("tripeaks/1"), moves("3C"))
    assert str(sprite(scene_at(session), parse_card("4C")).name) == (
        "4 of clubs; row 4, place 7; alone covers a face-down card; "
        "covers a face-down card with 5 of clubs"
    )
