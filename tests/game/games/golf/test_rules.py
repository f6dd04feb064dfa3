import pytest

from game.cards import parse_card
from game.catalog import CATALOG
from game.errors import IllegalMoveError
from game.moves import DRAW, Move
from game.rules import Outcome, Tally
from game.session import Session
from tests.games import cards, deal, golf, proof_of

GOLF = CATALOG["golf"]


@pytest.mark.parametrize(
    ("card", "top", "plays"),
    [
        ("AS", "KH", (True, False, False)),
        ("KS", "AH", (True, False, False)),
        ("QS", "KH", (True, True, False)),
        ("KS", "QH", (True, True, True)),
        ("2S", "AH", (True, True, True)),
        ("7S", "7H", (False, False, False)),
    ],
)
def test_which_ranks_connect(card, top, plays):
    games = (CATALOG[name] for name in ("golf", "golf-nowrap", "golf-deadking"))
    assert tuple(bool(game.legal_moves(golf(card, top=top))) for game in games) == plays


@pytest.mark.parametrize(
    ("rules", "card", "reason"),
    [
        ("golf", "AS", "The A♠ is still covered."),
        ("golf", "KH", "The K♥ is not in the columns."),
        ("golf", "5D", "The 5♦ is not one higher or lower than the K♥."),
        ("golf-deadking", "QC", "Nothing goes on a king."),
    ],
)
def test_a_refusal_names_its_cause(rules, card, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        CATALOG[rules].play(golf("AS 5D", "QC", top="KH"), Move(parse_card(card)))


def test_only_the_stock_is_unseen():
    session = Session(deal("golf/1"))
    assert set(session.view().unseen) == set(session.position.stock)
    assert len(session.position.stock) == 16


def test_an_empty_stock_loses_only_when_no_card_plays():
    assert GOLF.outcome(golf("5C", top="4H")) is Outcome.PLAYING
    assert GOLF.outcome(golf("5C 9D", top="4H")) is Outcome.LOST


def test_a_draw_costs_nothing_and_a_spare_stock_card_scores():
    position, tally, points = golf("9C 6D 5C", top="4H", stock=cards("TS 2C 3C")), Tally(), []
    for move in (*map(Move, cards("5C 6D")), DRAW, Move(parse_card("9C"))):
        after = GOLF.play(position, move)
        position, tally = after, GOLF.tally(tally, position, move, after)
        points.append(tally.points)
    assert points == [1, 3, 3, 3 + 1 + 2 * 5]


def test_a_win_plays_all_35():
    line = proof_of(deal("golf/1"))
    assert len(line) - line.count(DRAW) == 35
