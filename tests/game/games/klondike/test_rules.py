import pytest

from game.cards import parse_card
from game.catalog import CATALOG
from game.errors import IllegalMoveError
from game.moves import DRAW
from game.rules import Tally
from game.session import Session
from tests.games import cards, deal, klondike, moves

DRAW_1, DRAW_3 = CATALOG["klondike-draw1"], CATALOG["klondike-draw3"]


def test_in_draw_3_the_same_8_of_24_cards_reach_the_top_on_every_pass():
    session = Session(deal("klondike-draw3/24"), [DRAW] * 27)
    tops = [stage.position.waste[-1:] for stage in session.stages[1:]]
    assert tops == [*((card,) for card in session.stages[0].position.stock[2::3]), ()] * 3


def test_a_draw_turns_fewer_at_the_end_and_all_three_are_seen():
    assert DRAW_3.play(klondike(stock="2C 3C"), DRAW).waste == cards("2C 3C")
    session = Session(deal("klondike-draw3/24"), [DRAW])
    assert len(session.view().unseen) == 52 - 7 - 3


@pytest.mark.parametrize(
    ("rules", "draws"),
    [("draw1-1pass", 24), ("draw1-3pass", 74), ("draw3-1pass", 8), ("draw3-3pass", 26)],
)
def test_passes_run_out(rules, draws):
    session = Session(deal(f"klondike-{rules}/24"), [DRAW] * draws)
    with pytest.raises(IllegalMoveError, match="No passes"):
        session.play(DRAW)


def test_with_stock_and_waste_empty_there_is_no_draw():
    assert DRAW not in DRAW_1.legal_moves(klondike("5C"))


def test_runs_and_part_runs_move_and_the_card_beneath_turns_up():
    position = klondike("2D | 9S 8H 7C", "TH", "9C")
    assert DRAW_1.play(position, *moves("9S-2")) == klondike("2D", "TH 9S 8H 7C", "9C")
    assert DRAW_1.play(position, *moves("8H-3")) == klondike("2D | 9S", "TH", "9C 8H 7C")


def test_only_a_king_fills_a_column_and_a_card_comes_back_from_a_foundation():
    position = klondike("2D | KS QH", "6S", "3C", "4C", "7C", "8C", foundations=(0, 0, 5, 0))
    assert DRAW_1.legal_moves(position) == moves("KS-7 5H-2")


@pytest.mark.parametrize(
    ("card", "foundations", "is_safe"),
    [
        ("2H", (0, 0, 1, 0), True),
        ("6H", (5, 3, 5, 5), True),
        ("6H", (5, 2, 5, 5), False),
        ("6H", (4, 5, 5, 5), False),
        ("6H", (5, 5, 5, 4), False),
    ],
)
def test_which_cards_are_safe_to_send_up(card, foundations, is_safe):
    position = klondike(card, foundations=foundations)
    assert position.is_safe(parse_card(card)) == is_safe
    assert (DRAW_1.safe_move(position) is not None) == is_safe


def test_a_safe_card_leaves_the_waste_only_in_unlimited_draw_1():
    klondikes = (game for game in CATALOG.values() if game.family == "klondike")
    sending = [game.name for game in klondikes if game.safe_move(klondike(waste="AS"))]
    assert sending == ["klondike-draw1", "klondike-draw1-open"]


@pytest.mark.parametrize(
    ("move", "gain"),
    [("5D-2", 5), ("AC-F", 10 + 5), ("5H-2", -15), ("4S-4", 5), ("draw", -100)],
)
def test_standard_points(move, gain):
    before = klondike("9D | AC", "6S", "9H | 4S", "5D", waste="5D", foundations=(0, 0, 5, 0))
    (played,) = moves(move)
    after = DRAW_1.play(before, played)
    assert DRAW_1.tally(Tally(200), before, played, after).points == 200 + gain
    assert DRAW_1.tally(Tally(3), before, played, after).points == max(0, 3 + gain)


def test_draw_3_charges_from_the_fourth_turnover():
    before = klondike(waste="5D")
    after = DRAW_3.play(before, DRAW)
    points = [DRAW_3.tally(Tally(50, turnovers=n), before, DRAW, after).points for n in range(5)]
    assert points == [50, 50, 50, 30, 30]


def test_timed_and_vegas_scores():
    won, begun = klondike(foundations=(13,) * 4), klondike("5C", foundations=(2, 1, 0, 0))
    assert DRAW_1.score("timed", Tally(100), begun, 59) == 90
    assert DRAW_1.score("timed", Tally(5), begun, 59) == 0
    assert DRAW_1.score("timed", Tally(600), won, 100) == 580 + 7000
    assert DRAW_1.score("timed", Tally(600), won, 30) == 594
    assert [DRAW_1.score("vegas", Tally(), position, 0) for position in (begun, won)] == [-37, 208]
    with_vegas = {name for name, game in CATALOG.items() if "vegas" in game.schemes}
    assert {name.removesuffix("-open") for name in with_vegas} == {
        "klondike-draw1-1pass",
        "klondike-draw3-3pass",
    }


def test_a_hop_leaves_a_twin_or_an_empty_column():
    position = klondike("2C | 9C 8H", "KH QS", "3C | KS", "5D", waste="8D")
    candidates = cards("9C 8H KH QS KS 5D 8D")
    assert tuple(filter(position.is_hop, candidates)) == cards("8H KH QS")
