"""FreeCell and Spider, as other programs and people write them."""

import json
import re
from itertools import zip_longest

import pytest

from game.cards import UNSEEN, spell
from game.catalog import find_game
from game.cli.main import main
from game.errors import InputError
from game.positions import diagram_of
from game.session import Session
from game.text.deal_json import session_from_json
from game.text.pasted_deal import read_pasted
from game.text.position_text import format_position
from game.text.printed_deal import diagram_to_json
from game.text.recognising import recognised
from tests.games import cards, deal, moves, random_session
from tests.typed_deals import table_lines

FREECELL, GOLF, KLONDIKE = map(find_game, ("freecell", "golf", "klondike-draw1"))
ONE_SUIT, TWO_SUITS = map(find_game, ("spider-1suit", "spider-2suit"))

# Microsoft's game 24, as pysol_cards prints it.
COLUMNS = """\
4C 2C 9C 8C QS 4S 2H
5H QH 3C AC 3H 4H QD
QC 9S 6H 9H 3S KS 3D
5D 2S JC 5C JH 6D AS
2D KD TH TC TD 8D
7H JS KH TS KC 7C
AH 5S 6S AD 8H JD
7S 6C 7D 4D 8S 9D
"""
# It and a later position, as `fc-solve` prints them, and as `fc-solve -p -t` does.
ROWS = """\
                        H-0 C-0 D-0 S-0
--- --- --- ---

 --  --  --  --  --  --  --  --
 4C  5H  QC  5D  2D  7H  AH  7S
 2C  QH  9S  2S  KD  JS  5S  6C
 9C  3C  6H  JC 10H  KH  6S  7D
 8C  AC  9H  5C 10C 10S  AD  4D
 QS  3H  3S  JH 10D  KC  8H  8S
 4S  4H  KS  6D  8D  7C  JD  9D
 2H  QD  3D  AS
"""
LATE_ROWS = """\
 KH      KD             H-10 C-7 D-8 S-J
--- --- --- ---

 --  --  --  --  --  --  --  --
 9C  KS  QC  KC              QS
     QH  JH  QD              JD
     JC 10C
    10D  9D
         8C
"""
LATE = """\
Foundations: H-T C-7 D-8 S-J
Freecells:  KH      KD
: 9C
: KS QH JC TD
: QC JH TC 9D 8C
: KC QD
:
:
:
: QS JD
"""
PYSOL = LATE.replace("Foundations", "Founds").replace("Freecells:  KH      KD", "FC: KH - KD -")
PYSOL = re.sub("(?m)^: ?", "", PYSOL)
LATE_COLUMNS = tuple(map(cards, PYSOL.splitlines()[2:]))
JUST_ROWS = ROWS.rsplit("--\n", maxsplit=1)[-1]


def with_colons(text):
    return re.sub("(?m)^(?=.)", ": ", text)


def read(game, text):
    reading = read_pasted(game, text)
    if reading.lacks:
        raise InputError(reading.lacks)
    return reading.deal


@pytest.mark.parametrize(
    "text",
    [
        COLUMNS,
        COLUMNS.replace("T", "10"),
        with_colons(COLUMNS),
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{with_colons(COLUMNS)}",
        f"FC: - - - -\n{COLUMNS}",
        f"Free cells: empty\nHome: empty\n\n{COLUMNS}",
        ROWS,
        JUST_ROWS,
        with_colons(JUST_ROWS),
        f"Game #24\n 1   2   3   4   5   6   7   8\n{JUST_ROWS}",
        f"Founds: H-0 C-0 D-0 S-0\nFC: - - - -\n{JUST_ROWS}",
    ],
    ids=range(11),
)
def test_a_freecell_deal_in_many_forms(text):
    assert recognised(text) is FREECELL
    assert read(FREECELL, text) == deal("freecell/24")._replace(number=None)


def as_it_lies(gap, empty):
    rows = zip_longest(*LATE_COLUMNS, fillvalue=empty)
    table = "\n".join(gap.join(map(str, row)) for row in rows)
    return f"Cells: KH KD\nFoundations: 10H 7C 8D JS\n{table}"


@pytest.mark.parametrize(
    "text",
    [
        LATE,
        f"====================\n\nMove a card from stack 0 to the foundations\n\n{LATE}\n\n====",
        f"Move: 2a\n\n{LATE}",
        LATE_ROWS,
        LATE_ROWS.replace("QS", "QS not sure"),
        PYSOL,
        PYSOL.replace("\nFC", "  FC").replace("H-T", "H-10").lower(),
        as_it_lies(" ", "--"),
        re.sub("(?m)^", "> ", LATE_ROWS),
        re.sub("(?m)^", "> > ", LATE),
    ],
    ids=range(10),
)
@pytest.mark.parametrize("chosen", [FREECELL, GOLF, KLONDIKE], ids=str)
def test_a_freecell_position_in_many_forms_whichever_game_is_chosen(chosen, text):
    found = read(chosen, text)
    assert (found.game, found.start.columns) == (FREECELL, LATE_COLUMNS)
    assert (spell(filter(None, found.start.cells)), found.start.foundations) == (
        "KH KD",
        (7, 8, 10, 11),
    )


@pytest.mark.parametrize("gap", [" ", ",", "\t"])
def test_rows_that_line_up_need_no_dashes(gap):
    real = random_session(FREECELL, 1, 6).position
    rows = zip_longest(*real.columns, fillvalue="  " if gap == " " else "")
    piles = format_position(FREECELL, FREECELL.diagram_of(real)).splitlines()[-2:]
    text = "\n".join([*piles, *(gap.join(map(str, row)) for row in rows)])
    assert read(FREECELL, text).start == real
    with pytest.raises(InputError, match="Write -- for each cleared one"):
        read(FREECELL, re.sub("(?m)^ +| +(?= )", "", text.replace(gap, " ")))


def test_eight_rows_of_eight_places_are_not_taken_for_columns():
    real = Session(deal("freecell/24"), moves("2H-C 4S-C QS-C 7C-5 AS-F 6D-5")).position
    rows = [list(map(str, row)) for row in zip_longest(*real.columns, fillvalue="--")]
    assert len(rows) == 8
    assert read(FREECELL, f"Cells: 2H 4S QS\nFoundations: AS\n{lines(rows)}").start == real


@pytest.mark.parametrize(("diamonds", "table", "left"), [("Q", "\n\nKD", 1), ("K", "", 0)])
def test_the_last_boards_of_a_win_are_not_taken_for_golf(diamonds, table, left):
    found = read(GOLF, f"Founds: C-K D-{diamonds} H-K S-K\nFC: - - - -\n{table}")
    assert (found.game, found.game.cards_left(found.start)) == (FREECELL, left)


def test_a_quoted_text_keeps_its_rules(tmp_path, capsys):
    text = re.sub("(?m)^", "> ", f"Rules: freecell-3cell\n{LATE}")
    assert read(GOLF, text).game.name == "freecell-3cell"
    (file := tmp_path / "reply").write_text(text)
    assert main(["position", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rules"] == "freecell-3cell"


def test_the_cells_that_are_written_out_tell_the_rules():
    assert recognised(PYSOL.replace("KH - KD -", "KH - KD")).name == "freecell-3cell"
    assert read(find_game("freecell-2cell"), PYSOL).start.cells == cards("KH KD")


def test_rows_that_could_be_another_games_are_read_as_chosen_and_the_doubt_is_told():
    reading = read_pasted(KLONDIKE, lines(map(str.split, JUST_ROWS.splitlines())))
    assert reading.deal.game is KLONDIKE
    assert "also have the shape of FreeCell" in str(reading.how)
    assert read(KLONDIKE, f"FreeCell\n{JUST_ROWS}").game is FREECELL
    assert recognised(spell(deal("freecell/24").layout)) is None


def test_microsofts_numbers_go_further_in_freecell():
    assert read(FREECELL, "#ms1000000") == deal("freecell/1000000")
    with pytest.raises(InputError, match="only below 8589934592"):
        read(FREECELL, "#ms8589934592")


def lines(rows):
    return "\n".join(" ".join(row) for row in rows)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_spider_deal_tells_its_suits(suits):
    real = deal(f"spider-{suits}suit/7")._replace(number=None)
    stock = real.layout[54:]
    marked = [
        [*(f"<{one}>" for one in pile[:-1]), pile[-1]] for pile in table_lines(real, "columns")
    ]
    draws = "\n".join(f"Draw {at + 1}: {spell(stock[10 * at :][:10])}" for at in range(5))
    for text in (
        f"Talon: {spell(stock)}\n{lines(marked)}",
        f"{lines(table_lines(real, 'rows'))}\n{draws}\nFinished: 0",
    ):
        assert read(ONE_SUIT, text) == read(GOLF, text) == real


@pytest.mark.parametrize("suit", ["", "H"])
def test_one_suit_needs_only_ranks_or_may_be_any(suit):
    real = deal("spider-1suit/7")._replace(number=None)
    text = f"{lines(table_lines(real, 'columns'))}\nStock: {spell(real.layout[54:])}"
    text = re.sub(r"S\b", suit, text)
    for typed in text, text.replace("T", "10"), re.sub(r"(?<=\b\w) (?=\w\b)", "", text):
        assert read(GOLF, typed) == real


SPIDER = """\
Finished: S S H H S H
Stock: 1 draw
1: ?? ?? KS QS JH
2: 3 hidden 9H 8H
3: 5S 7H
4: --
5: AS
6: <2H> 4S
7: --
8: --
9: 6S
10: --
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("S S H H S H", "3 spades, 3 hearts"),
        ("S S H H S H", "♠♠♠ ♥ ♥ ♥"),
        ("Finished: S S H H S H", "Foundations: KS KS KS KH KH KH"),
        ("Finished: S S H H S H", "Founds: S-A S-A S-A H-A H-A H-A"),
        ("Stock: 1 draw", "Deals left: 1"),
        ("1 draw", "10 cards"),
        ("Stock: 1 draw", ""),
    ],
)
def test_a_spider_table_as_a_player_sees_it(old, new):
    found = read(GOLF, SPIDER.replace(old, new))
    assert (found.game, found.diagram.stock) == (TWO_SUITS, (UNSEEN,) * 10)
    assert found.diagram.face_down == (2, 3, 0, 0, 0, 1, 0, 0, 0, 0)
    assert sorted(spell(pile[-1:]) for pile in found.start.finished) == ["KH"] * 3 + ["KS"] * 3


def test_one_suit_needs_only_a_count_of_the_finished():
    text = re.sub(r"(?<=\w)[SH]\b", "", SPIDER.replace("S S H H S H", "6"))
    assert len(read(ONE_SUIT, text).start.finished) == 6


WHOLE_SUIT = " ".join(f"{rank}S" for rank in "KQJT98765432A")


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (FREECELL, LATE.replace(": 9C", ":"), "51 cards here, and the deck has 52. Missing: 9♣."),
        (FREECELL, LATE.replace("9C", "9D"), "more than once: 9D. Missing: 9C. See line 3, card 1"),
        (FREECELL, LATE_ROWS.replace(" --  --", "", 4), "Line 5 needs 8 places, but has 5."),
        (FREECELL, JUST_ROWS.replace(" 2H", " " * 17 + "2H"), "only six cards are dealt here"),
        (FREECELL, LATE.replace("KD", "KD 2C 3C 4C"), "more than once: 2C"),
        (
            FREECELL,
            LATE.replace("KD", "KD QS JD 9C").replace(": QS JD", ":").replace(": 9C", ":"),
            "Cells: They hold five cards, and these rules have only four cells. See line 2.",
        ),
        (
            FREECELL,
            COLUMNS.replace(" AS", "").replace("8D", "8D AS"),
            "Line 4 needs 7 cards, but has 6",
        ),
        (
            FREECELL,
            "FC: AS\n" + COLUMNS.replace(" 6D AS", "").replace("8D", "8D 6D"),
            "Column 5, card 7: The 6♦ does not go on the 8♦, and only six cards are dealt here.",
        ),
        (
            TWO_SUITS,
            SPIDER.replace("1 draw", "13 cards"),
            "It has 13 cards, and each draw takes ten",
        ),
        (TWO_SUITS, SPIDER.replace("S S H H", "S 7S H H"), "this one ends at the 7♠. See line 1."),
        (TWO_SUITS, SPIDER.replace("S S H H S H", "6"), "Line 1 must say which suits"),
        (TWO_SUITS, SPIDER.replace("S S H H", "S H H"), "91 cards here, and the deck has 104."),
        (TWO_SUITS, SPIDER.replace("6S", "5S"), "Given more than four times: 5S."),
        (TWO_SUITS, SPIDER.replace("6S", "6D"), "These rules have no 6♦: Spider, two suits."),
        (TWO_SUITS, SPIDER.replace("5: AS", "5: 5 hidden AS"), "Only 4 cards are dealt face down"),
        (
            ONE_SUIT,
            re.sub(r"(?<=\w)H\b", "S", SPIDER)
            .replace("S S H H S H", "5")
            .replace("4: --", f"4: {WHOLE_SUIT}"),
            "Column 4, card 13: This card finishes a suit, which would have left the table.",
        ),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_an_impossible_table_names_its_cause(game, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(game, text)


def test_spiders_face_down_cards_cannot_pass_for_face_up():
    fields = diagram_to_json(TWO_SUITS, diagram_of(Session(deal("spider-2suit/7"))))
    with pytest.raises(InputError, match="Too few draws have been made for that"):
        session_from_json(fields | {"face_down": [0] * 10}, TWO_SUITS)


def test_the_command_line_needs_no_rules_for_a_solvers_dump(tmp_path, capsys):
    (file := tmp_path / "dump").write_text("\n====================\n\n".join([ROWS, LATE_ROWS] * 2))
    assert main(["position", str(file), "--json"]) == 0
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [one["cells"][1] for one in answers] == [None, "KD"] * 2
    assert answers[1]["read"].startswith("These cards were taken for FreeCell.")
