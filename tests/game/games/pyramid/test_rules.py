import pytest

from game.catalog import find_game
from game.errors import IllegalMoveError, NotationError
from game.games.pyramid.rules import PAIRS
from game.moves import DRAW, Move, parse_move
from game.rules import Outcome, Tally
from game.session import Session
from tests.game.games.pyramid.positions import GAME, pyramid
from tests.games import cards, deal, moves, proof_of

SMALL = pyramid("5C / 8D 4C / -- KH 9C", waste="8S 4D", stock="9D 6C")


def test_in_play_are_the_uncovered_cards_and_the_tops_of_stock_and_waste():
    assert GAME.legal_moves(SMALL) == moves("KH 9C+4D 9D+4D draw")


@pytest.mark.parametrize("text", ["6H+7S", "7S+6H", " 7s + 6h ", "7♠+6♥"])
def test_a_pair_is_one_move_however_it_is_written(text):
    assert parse_move(text) == Move(*cards("6H 7S"))
    assert str(parse_move(text)) == "6H+7S"


def test_two_cards_that_do_not_make_13_are_no_move():
    with pytest.raises(NotationError, match="not a move"):
        GAME.notation.parse("6H+8S")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("4C+9C", "The 4♣ is still covered."),
        ("4D+9H", "The 9♥ is not on top of the stock or the waste."),
        ("9C", "Only a king leaves alone. The 9♣ needs a partner."),
        ("KH-F", "In Pyramid a move is a king or a pair, such as 6H+7S."),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError) as refusal:
        GAME.play(SMALL, parse_move(move))
    assert str(refusal.value) == cause


def test_a_card_does_not_pair_with_its_only_cover():
    assert GAME.legal_moves(pyramid("5C / 8D --")) == []


@pytest.mark.parametrize(("rules", "passes"), [("pyramid", 3), ("pyramid-1pass", 1)])
def test_the_stock_comes_round_in_the_same_order_while_a_pass_is_left(rules, passes):
    session = Session(deal(f"{rules}/1"), [DRAW] * (25 * passes - 1))
    stock = session.stages[0].position.stock
    assert [stage.position.stock for stage in session.stages[::25]] == [stock] * passes
    assert session.position.waste == stock
    with pytest.raises(IllegalMoveError, match="no pass is left"):
        session.play(DRAW)


def test_an_empty_waste_is_not_turned_over():
    assert DRAW not in GAME.legal_moves(pyramid("5C", turnovers_left=2))


def test_a_move_scores_5_a_row_25_and_an_unused_pass_50():
    position, tally, points = SMALL._replace(turnovers_left=2), Tally(), []
    position = position._replace(stock=cards("9D 5D"), waste=cards("8H 4D"))
    for move in moves("KH 9C+4D 4C+9D 8D+5D 5C+8H"):
        before, position = position, GAME.play(position, move)
        tally = GAME.tally(tally, before, move, position)
        points.append(GAME.score(PAIRS, tally, position, 0))
    assert points == [5, 35, 40, 70, 200]


def test_a_whole_win_scores_every_row():
    session = Session(deal("pyramid/1"), proof_of(deal("pyramid/1")))
    removals = sum(move != DRAW for move in session.moves)
    assert session.outcome is Outcome.WON
    assert session.tally.points == 5 * removals + 7 * 25 + 50 * (2 - session.tally.turnovers)


def test_only_the_stocks_top_is_known_unless_the_deal_is_open():
    assert len(Session(deal("pyramid/1")).view().unseen) == 23
    assert Session(deal("pyramid-open/1")).view().unseen == ()
    assert find_game("pyramid-1pass-open").passes == 1
