import pytest

from game.cards import DECK, UNSEEN, parse_card
from game.errors import InputError, NotationError, quoted
from game.moves import parse_move
from game.shuffle import LAST_NUMBER, parse_number, shuffled


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10♥", " T♡ ", "10♥\ufe0f"])
def test_a_card_as_people_write_it(text):
    assert str(parse_card(text)) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "11H", "TX", "H7", "7H7", "??", 7, None])
def test_what_is_no_card(text):
    with pytest.raises(NotationError):
        parse_card(text)


@pytest.mark.parametrize(
    ("text", "clean"), [("Draw", "draw"), ("10h - 3", "TH-3"), ("as-f", "AS-F")]
)
def test_a_move_as_people_write_it(text, clean):
    assert str(parse_move(text)) == clean


@pytest.mark.parametrize("text", ["", "7H-", "7H-11", "7H-12", "draw-1", "7H-3-4", 3, None])
def test_what_is_no_move(text):
    with pytest.raises(NotationError):
        parse_move(text)


@pytest.mark.parametrize("text", ["1234567", " #1234567 ", "1,234,567", "1 234 567", "001234567"])
def test_a_number_as_people_write_it(text):
    assert parse_number(text) == 1_234_567


@pytest.mark.parametrize("text", ["ms31999", "#ms31999", " MS 31,999"])
def test_a_low_number_as_pysolfc_shows_it(text):
    assert parse_number(text) == 31_999


def test_a_high_ms_number_is_not_taken_for_another_deal():
    with pytest.raises(InputError, match="another deal than 32000"):
        parse_number("ms32000")


@pytest.mark.parametrize("text", ["0", "-5", str(LAST_NUMBER + 1), "9" * 5000])
def test_a_number_out_of_range(text):
    with pytest.raises(InputError, match="out of range"):
        parse_number(text)


@pytest.mark.parametrize("text", ["", "abc", "1.5", "1e3", "12,34", "²", "1.234"])
def test_what_is_no_number(text):
    with pytest.raises(InputError, match="not a deal number"):
        parse_number(text)


@pytest.mark.parametrize("number", [1, 31_999, 32_000, LAST_NUMBER])
def test_a_shuffle_is_a_whole_deck(number):
    assert sorted(shuffled(DECK, number)) == sorted(DECK)


def test_quoted_input_is_one_short_line():
    assert str(quoted("a\nb" + "c" * 100)) == f"“a b{'c' * 37}…”"


def test_an_unseen_card_passes_for_no_real_one():
    assert (str(UNSEEN), UNSEEN.label, str(UNSEEN.name)) == ("??", "??", "hidden card")
