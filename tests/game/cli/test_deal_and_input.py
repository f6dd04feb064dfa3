import argparse
import json
import subprocess
import sys

import pytest

from game.cards import spell
from game.cli.deal_file import read_games
from game.cli.main import main
from game.errors import InputError
from tests.games import WON_GAMES, deal, moves

GOOD = '{"rules": "tripeaks", "number": 1}\n'


@pytest.fixture
def read(tmp_path):
    def read_(content, rules=None):
        file = tmp_path / "deals"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        games = read_games(argparse.Namespace(file=str(file), rules=rules, order="", stock=None))
        return [game.session() for game in games]

    return read_


def test_deal_runs_from_the_checkout_with_nothing_installed(pytestconfig):
    command = [sys.executable, "-S", "-m", "game", "deal", "klondike-draw1", "24", "--json"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=True)
    known = next(game for game in WON_GAMES if game["rules"] == "klondike-draw1")
    assert json.loads(done.stdout) == {key: known[key] for key in known.keys() - {"moves"}}


def test_deal_for_people(capsys):
    assert main(["deal", "klondike-draw3", "24"]) == 0
    assert "column 2  7H 9H\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "spider", "1"], "Unknown rules"),
        (["deal", "tripeaks", "0"], "out of range"),
        (["deal", "tripeaks"], "NUMBER"),
        (["hint", "no such file"], "Cannot read no such file"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_gives_status_2_and_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors


def test_a_layout_beats_a_number_and_moves_are_played_first(read):
    line = {**WON_GAMES[0], "number": 99, "moves": ["3c", "4♣"], "other": [1]}
    (session,) = read(json.dumps(line))
    assert (session.deal.layout, session.line) == (deal("tripeaks/1").layout, moves("3C 4C"))


def test_a_line_says_how_its_deal_was_chosen(tmp_path, capsys):
    main(["daily", "golf", "2026-03-01", "--json"])
    lines = [GOOD, GOOD.replace("}", ', "dealt": "Hard"}'), capsys.readouterr().out]
    (file := tmp_path / "deals").write_text("".join(lines))
    games = read_games(argparse.Namespace(file=str(file), rules=None, order="", stock=None))
    assert [game.dealt for game in games] == ["random", "hard", "winnable"]


def test_a_file_as_windows_saves_it(read):
    sessions = read("\ufeff" + (GOOD + "\n" + GOOD).replace("\n", "\r\n"))
    assert [session.deal for session in sessions] == [deal("tripeaks/1")] * 2


def test_typed_cards_are_read_given_the_rule_set(read):
    typed = deal("klondike-draw3/24")
    (session,) = read("\n" + spell(typed.layout).replace(" ", ",\r\n"), rules="klondike-draw3")
    assert session.deal == typed._replace(number=None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "Not JSON"),
        ("[", "Not JSON. Expecting value: line 3, column 2"),
        ('{"rules": null, "number": 1}', '"rules" is missing'),
        ("[" * 50_000, "nested more deeply"),
        ('{"a":' + "[" * 5_000, "nested more deeply"),
        ('{"number": 1' + "0" * 5_000 + "}", "too large a value"),
        ('{"rules": "golf", "number": 1, "dealt": "nice"}', "“nice”. It is one of: random, winn"),
        ("[]", "JSON object"),
        ('{"number": 1}', '"rules" is missing'),
        ('{"rules": ["tripeaks"], "number": 1}', "Unknown rules"),
        ('{"rules": "tripeaks"}', '"number" or a layout'),
        ('{"rules": "tripeaks", "number": true}', "not a deal number"),
        ('{"rules": "tripeaks", "number": 1.5}', "whole number"),
        ('{"rules": "tripeaks", "peaks": ["AS"]}', "28 cards, but has 1"),
        ('{"rules": "klondike-draw1", "tableau": [1, 2, 3, 4, 5, 6, 7]}', "Column 1 of"),
        ('{"rules": "tripeaks", "number": 1, "moves": "draw"}', "must be a list"),
        ('{"rules": "tripeaks", "number": 1, "moves": ["zz"]}', "“zz” is not a move"),
        (r'{"rules": "tripeaks", "number": 1, "moves": ["3C\u0000"]}', "“3C\ufffd” is not a move"),
        ('{"rules": "tripeaks", "number": 1, "moves": ["draw", "3C"]}', r"Move 2 \(3C\)"),
        (json.dumps({**WON_GAMES[0], "waste": "JD"}), "more than once: JD. Missing: 4H"),
        (GOOD.strip() + " " * 70_000, "at most 64 kB"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(InputError, match=f"^line 3: .*{cause}"):
        read(GOOD + "\n" + line)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_in_any_common_encoding(read, encoding):
    known = deal("golf/3")._replace(number=None)
    text = f"# café\r\nSoirée\r\n{spell(known.layout)}\r\n"
    assert [one.deal for one in read(text.encode(encoding), rules="golf")] == [known]
    joined = read(GOOD.encode(encoding) * 2)
    assert [one.deal for one in joined] == [deal("tripeaks/1")] * 2


def test_a_byte_that_cannot_be_read_is_refused_among_cards(read):
    with pytest.raises(InputError, match=r"\(line 1, card 2\) has a character .* as UTF-8"):
        read("AS 2S\xa03S".encode("cp1252"), rules="golf")


@pytest.mark.parametrize(
    "text",
    [
        "rules,number\ngolf,24\ntripeaks,1\n",
        "golf,24\r\n\r\ntripeaks, #ms1",
        'My deals\n"Number";"Note";"Rules"\n24;"hard; really";Golf\n;;\n1;;tripeaks\n',
        "\ufeffrules\tnumber\ngolf\t24\n\ufeffrules\tnumber\ntripeaks\t1\n",
        "```csv\nrules,number\ngolf,24.0\ntripeaks,1.0\n```",
    ],
    ids=["header", "no header", "spreadsheet", "joined", "from a chat"],
)
def test_a_csv_of_rules_and_numbers(read, text):
    assert [one.deal for one in read(text)] == [deal("golf/24"), deal("tripeaks/1")]


def test_a_csv_may_have_moves_and_leave_the_rules_to_the_flag(read):
    (session,) = read("number,moves\n1,3C 4C\n", rules="tripeaks")
    assert (session.deal, session.line) == (deal("tripeaks/1"), moves("3C 4C"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("glof,2", "Unknown rules “glof”"),
        ("golf,1.23457E+19", "“1.23457E\\+19” is not a deal number"),
        ("golf,1,234", "more cells than the columns rules, number"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(read, row, cause):
    with pytest.raises(InputError, match=f"^line 3: .*{cause}"):
        read(f"rules,number\ngolf,1\n{row}\n")


def test_too_much_typed_text_is_refused(read):
    with pytest.raises(InputError, match="at most 1 MB"):
        read("AS 2S\n" * 200_000, rules="golf")
    with pytest.raises(InputError, match=r"Line 2 is too long.* 64 kB"):
        read("\n" + "AS " * 30_000, rules="golf")
