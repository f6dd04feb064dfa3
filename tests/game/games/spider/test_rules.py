from collections import Counter

import pytest

from game.cards import spell
from game.catalog import FAMILIES, find_game
from game.errors import IllegalMoveError, NotationError
from game.games.spider.rules import STANDARD
from game.moves import DRAW, parse_move
from game.rules import Outcome
from game.session import Session
from tests.game.games.spider.positions import GAME, cards, table
from tests.games import deal, moves, spider_win

ROW = "2C 3C 4C 5C 6C 7C 8C 9C TC JC"


def played(position, text):
    return GAME.replay(position, moves(text))


def legal(position):
    return {str(move) for move in GAME.legal_moves(position)}


@pytest.mark.parametrize(
    ("rules", "suits"), [("spider-1suit", "S"), ("spider-2suit", "SH"), ("spider-4suit", "CDHS")]
)
def test_the_deal_is_104_cards_in_ten_columns_and_a_stock(rules, suits):
    dealt = deal(f"{rules}/7")
    faces = {f"{rank}{suit}": 8 // len(suits) for rank in "A23456789TJQK" for suit in suits}
    assert Counter(map(str, dealt.layout)) == faces
    assert [len(down) for down, _ in dealt.start.columns] == [5] * 4 + [4] * 6
    assert [len(up) for _, up in dealt.start.columns] == [1] * 10
    assert len(dealt.start.stock) == 50


def test_one_suit_is_the_default():
    assert FAMILIES["spider"].default is find_game("spider-1suit")


@pytest.mark.parametrize(
    ("name", "first", "last", "stock"),
    [
        ("spider-1suit/24", "KS 9S JS 2S 9S 6S", "6S 6S AS 5S 3S", "9S 8S TS 9S"),
        ("spider-2suit/24", "KS 9H JH 2S 9H 6H", "6S 6H AS 5H 3H", "9S 8H TS 9S"),
        ("spider-4suit/24", "KC 9D JH 2C 9D 6D", "6S 6H AC 5D 3D", "9S 8H TC 9C"),
        ("spider-1suit/32000", "KS 3S 7S 7S 5S 3S", "6S 4S 2S JS 5S", "AS AS AS 5S"),
        ("spider-2suit-open/32000", "KH 3S 7S 7H 5H 3H", "6S 4S 2H JH 5S", "AH AH AH 5H"),
        ("spider-4suit/32000", "KH 3C 7C 7H 5H 3H", "6C 4C 2H JH 5S", "AD AD AH 5D"),
    ],
)
def test_a_number_names_one_deal_for_ever(name, first, last, stock):
    start = deal(name).start
    columns = [spell(down + up) for down, up in start.columns]
    assert (columns[0], columns[-1]) == (first, last)
    assert spell(start.stock[:3] + start.stock[-1:]) == stock


def test_a_run_goes_on_the_next_rank_of_any_suit():
    position = table("7H-5H", "8S", "8H", "7S", "6C", "9D")
    assert {move for move in legal(position) if move[0] == "1"} == {"1>2", "1>3", "1>4", "1>5"}
    assert played(position, "1>2") == table("", "8S 7H-5H", "8H", "7S", "6C", "9D")
    assert played(position, "1>4") == table("7H", "8S", "8H", "7S 6H 5H", "6C", "9D")


def test_into_an_empty_column_the_whole_run_goes_unless_a_count_is_given():
    position = table("8S 7H-5H", "")
    assert {move for move in legal(position) if move[:2] == "1>"} == {"1>2", "1>2x1", "1>2x2"}
    assert played(position, "1>2") == played(position, "1>2x3") == table("8S", "7H-5H")
    assert played(position, "1>2x2") == table("8S 7H", "6H 5H")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1>2", "The 7♥ does not go on the 9♠."),
        ("1>3x3", "Only cards that go down in one suit can move together."),
        ("1>5x1", "The 6♥ does not go on the 8♣."),
        ("6>4", "The K♦ does not go on the A♠."),
        ("3>1", "Column 3 has no card to move."),
        ("1>1", "A move has to go to another column."),
        ("7H-3", "In Spider a move goes from column to column, such as 3>7."),
        ("draw", "Fill every empty column before you draw."),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    position = table("8S 7H 6H", "9S", "", "9H 5H AS", "8C", stock=ROW)
    assert move not in legal(position)
    with pytest.raises(IllegalMoveError, match=reason):
        GAME.play(position, parse_move(move))


def test_a_card_turns_up_when_uncovered_and_cannot_move_before():
    position = table("3C 8H | 7H", "8S", "9S")
    assert "1>3" not in legal(position)
    assert played(position, "1>2") == table("3C | 8H", "8S 7H", "9S")


def test_a_draw_deals_a_card_onto_each_column_from_the_left():
    after = played(table(stock=f"{ROW} {'AH ' * 10}"), "draw")
    assert after == table(*(f"KD {card}" for card in ROW.split()), stock="AH " * 10)
    with pytest.raises(IllegalMoveError, match="The stock is empty"):
        played(after, "draw draw")


def test_a_draw_onto_empty_columns_needs_fewer_than_ten_cards_on_the_table():
    assert "draw" not in legal(table("AH | KH-5H", rest="", stock=ROW))
    assert played(table("KH-5H", rest="", stock=ROW), "draw") == table("KH-5H 2C", *ROW.split()[1:])


def test_a_whole_suit_leaves_at_once_and_turns_up_what_it_covered():
    after = played(table("4C | KS-6S", "2H 5S-AS"), "2>1")
    assert after == table("4C", "2H", finished=1)
    assert not played(table("KS-6S", "5H-AH"), "2>1").finished


def test_a_draw_can_finish_several_suits():
    after = played(table("KS-2S", "4C | KS-2S", stock="AS " * 10), "draw")
    assert after == table("", "4C", rest="KD AS", finished=2)


def test_eight_suits_win_and_nothing_follows():
    position = table("KS-2S", "AS", rest="", finished=7)
    assert (GAME.outcome(position), GAME.cards_left(position)) == (Outcome.PLAYING, 13)
    assert GAME.outcome(played(position, "2>1")) is Outcome.WON
    with pytest.raises(IllegalMoveError, match="already won"):
        played(position, "2>1 1>2")


def test_with_no_move_and_no_stock_the_game_is_lost():
    assert GAME.outcome(table()) is Outcome.LOST
    assert GAME.outcome(table(stock=ROW)) is Outcome.PLAYING


def test_the_score_is_500_less_one_a_move_and_100_for_a_suit():
    def score(session):
        return session.game.score(STANDARD, session.tally, session.position, 90)

    assert score(Session(deal("spider-1suit/1"))) == 500
    assert score(Session(deal("spider-1suit/1"), [DRAW])) == 499
    won = spider_win()
    assert score(won) == 500 - len(won.moves) + 800


@pytest.mark.parametrize(
    ("typed", "text", "code"),
    [
        ("draw", "draw", "9"),
        ("3>7", "3>7", "C6"),
        (" 10 -> 1", "10>1", "J0"),
        ("1>10X12", "1>10x12", "Al9"),
    ],
)
def test_a_move_has_a_text_and_a_code_for_ever(typed, text, code):
    move = GAME.notation.parse(typed)
    assert (str(move), GAME.notation.encode([move])) == (text, code)
    assert GAME.notation.decode(code + "9" + code) == [move, DRAW, move]


@pytest.mark.parametrize("text", ["0>1", "3>11", "3>7x0", "3>7x14", "3>", "7H-3", "7H"])
def test_other_text_is_no_move(text):
    with pytest.raises(NotationError, match="draw, 3>7, 3>7x2"):
        GAME.notation.parse(text)


@pytest.mark.parametrize(
    ("typed", "named", "card"),
    [("1>2x3", "1>2", "7H"), ("1>2x2", "1>2x2", "6H"), ("1>3x2", "1>3", "6H")],
)
def test_a_move_is_named_by_its_card_and_keeps_only_a_count_that_it_needs(typed, named, card):
    move = GAME.name_card(table("7H-5H", "", "7S"), parse_move(typed))
    assert (str(move), move.cards) == (named, cards(card))
