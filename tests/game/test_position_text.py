"""Positions as people and other programs write them."""

import json
import re

import pytest

from game.cards import UNSEEN, spell
from game.catalog import find_game
from game.cli.main import main
from game.errors import InputError
from game.positions import diagram_of
from game.session import Session
from game.text.deal_text import each_deal
from game.text.pasted_deal import read_pasted
from game.text.position_text import format_position
from tests.games import cards, deal, random_session

GOLF, PEAKS, PYRAMID = map(find_game, ("golf", "tripeaks", "pyramid"))
KLONDIKE = find_game("klondike-draw3-3pass")

STOCK = "TS AD 5C 2D AC TD TH 6D 7H TC 3C KC 6C 4S"
BACKWARDS = " ".join(STOCK.split()[::-1])
COLUMNS = [
    "8D 2S 5S 9C",
    "JD 8H 8C AH",
    "",
    "9H 3D QH KD",
    "QD JH",
    "4D 4C KH JS",
    "6H 7D 9D 3S 2C",
]
TABLE = "\n".join(f": {column}" for column in COLUMNS)
BOARD = f"Foundations: QS\nTalon: {STOCK}\n{TABLE}\n"
AS_IT_LIES = """
8D JD -- 9H QD 4D 6H
2S 8H -- 3D JH 4C 7D
5S 8C -- QH -- KH 9D
9C AH -- KD -- JS 3S
-- -- -- -- -- -- 2C
"""
LISTED = "\n".join(f"Column {at}: {column or 'empty'}" for at, column in enumerate(COLUMNS, 1))


def read(game, text):
    reading = read_pasted(game, text)
    assert not reading.lacks
    return reading.deal.diagram


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.replace(": 8D", "8D").replace("\n: ", "\n"),
        BOARD.lower().replace("\n", "\r\n\r\n"),
        BOARD.replace(" ", "\t"),
        re.sub(r"(?<=[CDHS]) ", ", ", BOARD),
        re.sub(r"(?<=[CDHS]) ", "", BOARD),
        re.sub(r"T([CDHS])\b", r"10\1", BOARD).replace("H ", "♥ ").replace("9C", "9 ♣"),
        f"```\nStuck since Tuesday, can this be won?\n# golf\n{BOARD}```\nThanks!",
        f"{LISTED}\nWaste: QS\nStock: {STOCK}",
        BOARD.replace(": \n", "(empty)\n"),
        f"Waste: 3H QS  Stock (14 cards): {STOCK}\n-------\n{LISTED}",
        f"{LISTED}\nWaste QS\nStock: {STOCK[:20]}\n{STOCK[20:]} (14 cards)",
        f"Stock:\n{STOCK}\nWaste:\nQS\nTable:\n{TABLE}",
        f"{TABLE}\nWaste: QS not sure about it\nStock: {BACKWARDS} (top)",
        f"{TABLE}\nWaste: QS\nStock (top card last): {BACKWARDS}",
        f"# stock: bottom to top\n{TABLE}\nWaste: QS\nStock: {BACKWARDS}",
        f"1 2 3 4 5 6 7{AS_IT_LIES}Waste: QS\nStock: top {STOCK}",
        f"waste;QS;;\nstock;{STOCK.replace(' ', ';')}{AS_IT_LIES.replace(' ', ';')};;;",
        json.dumps(
            {
                "tableau": [column.split() for column in COLUMNS],
                "waste": "QS",
                "stock": STOCK.split(),
            }
        ),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_one_golf_position_in_many_forms(text):
    diagram = read(GOLF, text)
    assert diagram.table == tuple(map(cards, COLUMNS))
    assert (diagram.waste, diagram.stock) == (cards("QS"), cards(STOCK))


def as_pysolfc_writes(session):
    """An empty column is an empty line, and an empty stock has no line."""
    diagram = diagram_of(session)
    lines = [f"Talon: {spell(diagram.stock)}"] if diagram.stock else []
    return "\n".join([*lines, f"Foundations: {diagram.waste[0]}", *map(spell, diagram.table), ""])


def test_pysolfc_boards_one_after_another():
    sessions = [random_session(GOLF, seed, 2 + 2 * seed) for seed in range(25)]
    assert any(() in diagram_of(session).table for session in sessions)
    sessions = [Session(deal("golf/1")), *sessions[::-1], *sessions]
    pieces = [text for _, text in each_deal(GOLF, "".join(map(as_pysolfc_writes, sessions)))]
    for session, text in zip(sessions, pieces, strict=True):
        for saved in text, text.rstrip():
            found, real = read(GOLF, saved), diagram_of(session)
            assert (found.table, found.waste, found.stock) == (real.table, real.waste, real.stock)


KLONDIKE_TEXT = """
Stock: 8 cards
Waste: 4 hidden 7H
Foundations: H-3 C-0 D-2 S-A
Pass: 2 of 3
1: KD QS
2: --
3: <4D> ?? 9S 8H
4: 3 face down 5C
5: ## ## ## ## JH
6: ?? ?? ?? 2S | 6D 5S
7: ?? ?? ?? ?? ?? ?? TC 9D 8C 7D 6S 5H
"""


@pytest.mark.parametrize(
    "text",
    [
        KLONDIKE_TEXT,
        KLONDIKE_TEXT.replace("8 cards", "8"),
        KLONDIKE_TEXT.replace("Stock: 8 cards", ""),
        KLONDIKE_TEXT.replace("Foundations: H-3 C-0 D-2 S-A", "Founds: 3H 2D AS --"),
        KLONDIKE_TEXT.replace("Waste: 4 hidden 7H", "Waste (top first): 7H ? ? ? ?"),
        KLONDIKE_TEXT.replace("4 hidden 7H", "7H"),
        KLONDIKE_TEXT.replace("H-3 C-0 D-2 S-A", "AH 2H 3H, AD 2D, AS"),
        KLONDIKE_TEXT.replace("3 face down", "(3 down)"),
    ],
    ids=range(8),
)
def test_a_klondike_table_as_a_player_sees_it(text):
    diagram = read(KLONDIKE, text)
    assert diagram.face_down == (0, 0, 2, 3, 4, 4, 6)
    assert [spell(pile[-1:]) for pile in diagram.foundations] == ["3H", "2D", "AS"]
    assert (spell(diagram.waste), diagram.unread) == ("?? ?? ?? ?? 7H", 4)
    assert (diagram.stock, diagram.pass_number) == ((UNSEEN,) * 8, 2)


def test_what_is_taken_for_granted_is_said():
    text = KLONDIKE_TEXT.replace("Pass: 2 of 3", "").replace("4 hidden", "")
    how = str(read_pasted(KLONDIKE, text).how)
    assert "taken to be the first pass" in how
    assert "4 more cards are taken to lie buried in the waste." in how


ROWS = ["?? ?? --", "?? 7S 2C 9D -- --", "KH -- -- -- -- -- -- -- --", "-- " * 10]


@pytest.mark.parametrize(
    "table",
    [
        "\n".join(ROWS),
        "\n".join(ROWS[:3]),
        "\n".join([*ROWS[:3], "--"]).replace("--", "."),
        "\n".join(ROWS[::-1]).replace("--", "_"),
        f"Peaks: {' '.join(ROWS)}".replace("--", "-"),
    ],
    ids=range(5),
)
def test_rows_with_cleared_places(table):
    diagram = read(PEAKS, f"{table}\nWaste: 5H\nStock: 9 left")
    assert [spell(filter(None, row)) for row in diagram.table] == ["?? ??", "?? 7S 2C 9D", "KH", ""]
    assert (diagram.stock, len(diagram.gone)) == ((UNSEEN,) * 9, 35)


def test_ranks_alone_are_copied_and_pasted():
    diagram = diagram_of(random_session(PYRAMID, 2, 20), seen_only=True)
    text = format_position(PYRAMID, diagram, ranks_only=True)
    assert format_position(PYRAMID, read(PYRAMID, text), ranks_only=True) == text
    assert not re.search(r"\b\w[CDHS]\b", text)


LAYOUT = deal("tripeaks/7").layout
ROW, TURNED = spell(LAYOUT[18:28]), spell(LAYOUT[28:])


@pytest.mark.parametrize(
    "text",
    [
        f"{ROW}\n{TURNED}",
        f"{ROW} {TURNED}",
        f"Bottom row: {ROW}\nStock: {TURNED}",
        f"{ROW}\n\n{TURNED[:35]}\n{TURNED[35:]}",
        re.sub("[CDHS] ?", "", f"{ROW}\n{TURNED}"),
    ],
    ids=range(5),
)
def test_the_cards_known_after_one_pass(text):
    found = read_pasted(PEAKS, text).deal
    assert [card.rank for card in found.layout] == [0] * 18 + [card.rank for card in LAYOUT[18:]]
    assert not found.outline


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (GOLF, BOARD.replace("QD JH", "QD JX"), "“JX” is not a card (line 7, card 2)"),
        (GOLF, BOARD.replace("QD JH", "QD 8D"), "See line 3, card 1; line 7, card 2."),
        (GOLF, f"{LISTED}\nWaste: QS", "The stock is missing."),
        (GOLF, f"{LISTED}\nStock: {STOCK}", "Waste: Give its top card."),
        (GOLF, f"{LISTED[22:]}\nWaste: QS\nStock: 3", "Line 1 is numbered 2, where 1 is due."),
        (GOLF, f"{TABLE[14:]}\nWaste: QS\nStock: 3\nGone:", "Golf has 7 columns, not 6."),
        (GOLF, BOARD.replace("2S", "--"), "Column 1: A column cannot have a gap. See line 3."),
        (PEAKS, "-- -- 3\n-- -- -- -- 4\nWaste: 5\nStock: --", "Line 2 needs 6 places, but has 5."),
        (PEAKS, "-- -- 3\nWaste: 5\nStock: 7", "could be a card or a count"),
        (KLONDIKE, KLONDIKE_TEXT.replace("KD QS", "KD QD"), "both are face up. See line 6."),
        (KLONDIKE, KLONDIKE_TEXT.replace("2 of 3", "4"), "It must be from 1 to 3. See line 5."),
        (KLONDIKE, KLONDIKE_TEXT.replace("4 hidden", "5 hidden"), "There are 53 cards here"),
        (KLONDIKE, KLONDIKE_TEXT.replace("4 hidden", "3 hidden"), "There are 51 cards here"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_a_fault_is_placed(game, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_pasted(game, text)


def test_a_deal_that_lacks_one_card_is_no_position_unless_it_says_so():
    text = as_pysolfc_writes(random_session(GOLF, 1, 1))
    text = text.replace("Talon", "Stock").replace("Foundations", "Waste")
    assert "add the line “Gone:”" in str(read_pasted(GOLF, text).lacks)
    assert len(read(GOLF, f"{text}Gone:").gone) == 1


@pytest.mark.parametrize("number", range(1, 6))
def test_pysolfc_s_board_after_any_first_move(number):
    start = deal(f"golf/{number}")
    for move in GOLF.legal_moves(start.start):
        session = Session(start, [move])
        found, real = read(GOLF, as_pysolfc_writes(session)), diagram_of(session)
        assert (found.table, found.waste, found.stock) == (real.table, real.waste, real.stock)


def test_a_card_that_no_move_took_from_pysolfc_s_board_is_missing():
    text = as_pysolfc_writes(Session(deal("golf/1")))
    assert "Foundations: TH" in text
    assert "Missing: 5H." in str(read_pasted(GOLF, text.replace(" 5H", "")).lacks)


# The command line.


@pytest.fixture
def run(tmp_path, capsys):
    def run_(command, text, *options):
        (file := tmp_path / "table").write_text(text, "utf-8")
        status, (output, errors) = main([command, str(file), *options]), capsys.readouterr()
        assert (status, errors) == (0, "")
        return output

    return run_


@pytest.mark.parametrize("form", [(), ("--json",)], ids=["text", "json"])
def test_every_command_reads_what_position_prints(run, form):
    rules = ["tripeaks", "golf-deadking", "pyramid-1pass", "klondike-draw3-1pass-open"]
    played = [random_session(find_game(name), 1, 22) for name in rules]
    games = "\n".join(
        json.dumps({"rules": one.game.name, "number": 2, "moves": list(map(str, one.moves))})
        for one in played
    )
    printed = run("position", games, *form)
    assert not re.search("number|moves", printed)

    def answers(command, text, key, *options):
        output = run(command, text, "--json", *options)
        return [json.loads(line)[key] for line in output.splitlines()]

    assert answers("position", printed, "stock") == answers("position", games, "stock")
    assert answers("solve", printed, "verdict") == answers("solve", games, "verdict")
    assert len(answers("autoplay", printed, "won", "--player", "simple")) == len(played)
    assert answers("review", printed, "notes") == [[]] * len(played)
    assert answers("hint", run("position", games, "--seen", *form), "move") == answers(
        "hint", printed, "move"
    )


def test_a_typed_position_is_solved_and_its_hidden_cards_stay_hidden(run):
    answer = json.loads(run("solve", BOARD, "--rules", "golf", "--json"))
    assert answer["verdict"] == "winnable"
    assert "14 cards have gone unnamed." in answer["read"]
    for form in (), ("--json",):
        assert "TS" not in run("position", BOARD, "--rules", "golf", "--seen", *form)
