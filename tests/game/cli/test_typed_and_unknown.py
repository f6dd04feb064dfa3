import json
import re

import pytest

from game.cards import UNSEEN, spell
from game.cli.main import main
from game.deal import numbered
from game.session import Session
from game.text.links import Link
from game.text.printed_deal import format_deal, layout_to_json
from tests.games import deal, moves
from tests.typed_deals import GAMES, table_lines

GOOD = {"rules": "tripeaks", "number": 1}
PEAKS = {"rules": "tripeaks", **layout_to_json(deal("tripeaks/1"))}
RANKS = {**PEAKS, "peaks": [card[0] for card in PEAKS["peaks"]]}


@pytest.fixture
def run(tmp_path, capsys):
    def run_(command, text, *options):
        (file := tmp_path / "deals").write_text(text, "utf-8")
        return main([command, str(file), *options]), *capsys.readouterr()

    return run_


@pytest.mark.parametrize("game", [game for game in GAMES if not game.is_open], ids=str)
def test_the_hint_is_the_same_without_the_cards_not_yet_shown(run, game):
    session = Session(numbered(game, 3))
    for _ in range(4):
        session.play(game.legal_moves(session.position)[0])
    known = session.deal._replace(layout=session.view().layout)
    assert UNSEEN in known.layout
    whole, partial = (
        json.dumps(
            {"rules": game.name, **layout_to_json(one), "moves": list(map(str, session.line))}
        )
        for one in (session.deal, known)
    )
    status, output, _ = run("hint", f"{whole}\n{partial}", "--json")
    first, second = output.splitlines()
    assert (status, first) == (0, second)
    for command in "solve", "autoplay":
        status, output, errors = run(command, f"{whole}\n{partial}")
        assert (status, output) == (2, "")
        assert "line 2: This needs every card" in errors


def test_typed_cards_are_answered_with_the_table_that_was_read(run):
    known = deal("klondike-draw1/24")._replace(number=None)
    parts = layout_to_json(known)
    text = "\n".join(map(" ".join, [*table_lines(known, "rows"), parts["stock"]]))
    _, output, _ = run("hint", text, "--rules", "klondike-draw1")
    assert output.startswith(
        f"{format_deal(known)}\n"
        "Read in rows, as it lies on the table. The stock is read with its top "
        "card first. This is --stock top-first; --stock top-last turns the stock round.\n\n"
    )
    _, output, _ = run("hint", text, "--rules", "klondike-draw1", "--json")
    assert json.loads(output)["layout"] == parts
    doubtful = "# in rows\n" + text.replace("\n", " ")
    assert "give --order: columns, rows" in run("hint", doubtful, "--rules", "klondike-draw1")[2]
    assert (
        run("hint", doubtful, "--rules", "klondike-draw1", "--json", "--order", "rows")[1] == output
    )


def test_what_daily_prints_is_read_without_more_ado(run, capsys):
    assert main(["daily", "tripeaks", "2026-03-01", "--days", "2"]) == 0
    _, output, _ = run("solve", capsys.readouterr().out, "--json")
    assert [json.loads(line)["number"] // 100 for line in output.splitlines()] == [
        20260301,
        20260302,
    ]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([GOOD, PEAKS]),
        json.dumps([GOOD, PEAKS], indent=2),
        json.dumps(GOOD, indent="\t") + "\n" + json.dumps(PEAKS, indent=1),
        f"# two deals\n{json.dumps(GOOD)},\n{json.dumps(RANKS)},\n",
    ],
    ids=["array", "indented array", "indented objects", "comment, commas and ranks"],
)
def test_json_in_any_form(run, text):
    status, output, _ = run("autoplay", text, "--player", "simple", "--json")
    one, other = ([move[0] for move in json.loads(line)["moves"]] for line in output.splitlines())
    assert (status, one) == (0, other)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "The file is empty"),
        ("rules,number\n", "no deal in it"),
        ("\ufeff \r\n", "The file is empty"),
        *(
            (text, 'an object with "rules"')
            for text in ("[]", "42", "null", '["AS", "2C"]', "AS 2C")
        ),
        (json.dumps({"tableau piles": [["AS"]]}, indent=2), 'line 1: "rules" is missing'),
        (json.dumps([GOOD, {"rules": "tripeaks"}], indent=2), 'deal 2: Give either "number" or'),
        (json.dumps({**PEAKS, "waste": "4x"}), '“4x” is not a card ("waste")'),
        (json.dumps({**PEAKS, "stock": ["??"] * 23, "moves": ["draw"]}), '("stock", card 1)'),
        (json.dumps({**RANKS, "moves": ["3C"]}), "the layout needs them too"),
        ('{"rules": "tripeaks", "number": 1.2345678901234567e19}', "lost its last digits"),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_a_file_is_told_what_it_lacks(run, text, cause):
    status, output, errors = run("hint", text)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def board(known):
    """In PySolFC's form."""
    parts = layout_to_json(known)
    columns = "".join(" ".join(column) + "\n" for column in parts["tableau"])
    return f"Talon: {' '.join(parts['stock'])}\nFoundations: {parts['waste']}\n{columns}"


def test_a_flag_turns_the_stock_round(run):
    known = deal("tripeaks/7")
    text = "\n".join([*map(" ".join, table_lines(known, "rows")), spell(known.layout[:27:-1])])
    (as_typed,) = answers(run("hint", text, "--rules", "tripeaks", "--json")[1])
    assert as_typed["layout"]["waste"] == str(known.layout[-1])
    assert re.search("top card first.*--stock top-last turns", as_typed["read"])
    (turned,) = answers(run("hint", text, "--rules", "tripeaks", "--json", "--stock=top-last")[1])
    assert turned["layout"] == layout_to_json(known)
    assert re.search("top card last.*--stock top-first turns", turned["read"])


@pytest.mark.parametrize("between", ["", "\n", "\n# the next one\n", "Another game\n"])
@pytest.mark.parametrize(
    ("rules", "written"), [("golf", board), ("pyramid", lambda one: spell(one.layout) + "\n")]
)
def test_each_of_several_typed_deals_is_answered(run, rules, written, between):
    deals = [deal(f"{rules}/{number}") for number in (5, 6, 7)]
    _, output, _ = run("hint", between.join(map(written, deals)), "--rules", rules, "--json")
    assert [answer["layout"] for answer in answers(output)] == list(map(layout_to_json, deals))


def test_a_slip_in_one_of_several_deals_is_placed_in_the_file(run):
    first, second, third = (board(deal(f"golf/{number}")) for number in (5, 8, 7))
    status, output, errors = run("hint", first + second[:-4] + "\n" + third, "--rules", "golf")
    assert (status, output) == (2, "")
    assert "the deal from line 10: 51 of 52 cards. Line 18 needs 5 cards, but has 4" in errors


def test_a_line_that_was_passed_over_is_named_with_what_is_lacking(run):
    text = board(deal("golf/5")).replace("Foundations:", "That one is")
    for command in "hint", "solve":
        assert "Passed over: “That one is" in run(command, text, "--rules", "golf")[2]


def test_links_are_read_among_the_words_of_a_message(run):
    replay = Link(deal("tripeaks/1"), moves("3C 4C"))
    text = f"Look!\nhttps://example.org/deal/#golf/ms24.\n(#golf/daily/2026-03-01) or {replay}"
    golf, daily, played = answers(run("solve", text, "--json")[1])
    assert (golf["number"], golf["read"]) == (
        24,
        "Read from a link. Passed over: “Look!” (line 1).",
    )
    assert daily["number"] // 100 == 120260301
    won = Session(replay.deal, replay.replay + moves(" ".join(played["moves"])))
    assert won.game.is_won(won.position)
    assert "line 2: “x” is not a deal number" in run("hint", "\nhttp://a.example/#golf/x")[2]


def test_a_link_may_stand_for_the_file(capsys):
    assert main(["solve", "https://example.org/#golf/24", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["number"] == 24


@pytest.mark.parametrize(
    ("rules", "rule"),
    [
        ("golf", "kings and aces connect"),
        ("golf-nowrap", "kings and aces do not connect"),
        ("golf-deadking-open", "nothing goes on a king"),
    ],
)
def test_a_golf_verdict_names_its_rule(run, rules, rule):
    verdict = run("solve", json.dumps({"rules": rules, "number": 24}))[1].splitlines()[0]
    assert re.fullmatch(rf"Golf.*winnable.*\. In this Golf, {rule}\.", verdict)
