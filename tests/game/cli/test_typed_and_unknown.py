import json

import pytest

from game.cards import UNSEEN
from game.cli.main import main
from game.deal import layout_to_json, numbered
from game.session import Session
from game.text.printed_deal import printed
from tests.games import deal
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


@pytest.mark.parametrize("game", GAMES, ids=str)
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
    assert output.startswith(f"{printed(known)}\nRead in rows, as it lies on the table.\n\n")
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
