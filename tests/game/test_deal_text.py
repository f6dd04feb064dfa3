import json
import re
import textwrap

import pytest

from game.cards import spell
from game.catalog import CATALOG
from game.errors import InputError
from game.text.deal_text import SIZE_LIMIT, read_typed
from game.text.pasted_deal import read_pasted
from game.text.printed_deal import format_deal, layout_to_json
from tests.games import deal
from tests.typed_deals import parse_typed, table_lines

DEAL = deal("klondike-draw3/24")
CLEAN = spell(DEAL.layout)
PARTS = layout_to_json(DEAL)
BOARD = f"Talon: {' '.join(PARTS['stock'])}\n" + "".join(
    " ".join([*(f"<{card}>" for card in column[:-1]), column[-1]]) + "\n"
    for column in PARTS["tableau"]
)
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower().replace("t", "10"),
        CLEAN.translate(SIGNS),
        CLEAN.translate({ord(a): f" {b}\ufe0f" for a, b in zip("CDHS", "♣♦♥♠", strict=True)}),
        CLEAN.replace(" ", ", ") + ".",
        CLEAN.replace(" ", ""),
        CLEAN.replace(" ", "\u00a0\u200b"),
        "\ufeff\r\n" + CLEAN.replace(" ", "\r\n\r\n"),
        str(CLEAN.split()),
        CLEAN.translate({code: code + 0xFEE0 for code in range(0x30, 0x5B)}),
        BOARD,
        f"```text\n{BOARD}```",
        BOARD.lower().replace("\n", "\r\n\r\n"),
        BOARD.replace("\n", "\nFoundations: H-0 C-0 D-0 S-0\n", 1),
        "".join(BOARD.splitlines(keepends=True)[1:]) + BOARD.splitlines()[0],
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_text_as_people_type_it_gives_the_same_deal(text):
    assert parse_typed(DEAL.game, text).layout == DEAL.layout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        (CLEAN.replace("7H", ""), "Missing: 7H"),
        (CLEAN.replace("7H", "8H"), "more than once: 8H. Missing: 7H"),
        (CLEAN + " AS", "more than once: AS"),
        ("\n" + CLEAN.replace("7H", "7X"), r"“7X” is not a card \(line 2, card 2\)"),
        (BOARD.replace("5C\n<7H>", "5C <7H>\n"), "Line 2 needs 1 card, but has 2"),
        (BOARD.replace("5C\n", "5C "), "Line 2 needs 1 card, but has 3"),
        (CLEAN + " " * SIZE_LIMIT, "at most 64 kB"),
        ("♥" * (SIZE_LIMIT // 2), "at most 64 kB"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_typed(DEAL.game, text)


def test_tripeaks_reads_peaks_then_waste_then_stock():
    peaks = deal("tripeaks/1")
    assert layout_to_json(parse_typed(peaks.game, spell(peaks.layout))) == layout_to_json(peaks)


def test_board_text_is_not_taken_for_tripeaks():
    with pytest.raises(InputError, match=r"shape of Klondike.*, not of TriPeaks"):
        parse_typed(CATALOG["tripeaks"], BOARD)


def lines(rows, gap=" ", end="\n"):
    return end.join(map(gap.join, rows))


COLUMNS, ROWS = table_lines(DEAL, "columns"), table_lines(DEAL, "rows")
STOCK, UPTURNED = " ".join(PARTS["stock"]), " ".join(PARTS["stock"][::-1])
TOP_FIRST = "top card first"
HEADINGS = ",".join(f"Col {at}" for at in range(1, 8))


@pytest.mark.parametrize(
    ("text", "how"),
    [
        (f"{lines(ROWS, end=' / ')} / {STOCK}", "in rows"),
        (json.dumps([*ROWS, STOCK.split()]), "in rows"),
        (json.dumps([*ROWS, STOCK.split()], indent=2), "in rows"),
        (f"1 2 3 4 5 6 7\n{lines(ROWS)}\n{STOCK}", "in rows"),
        (f"C1 C2 C3 C4 C5 C6 C7\n{lines(ROWS)}\n{STOCK}", "in rows"),
        (lines([f"R{at}:", *row] for at, row in enumerate(ROWS, 1)) + f"\n{STOCK}", "in rows"),
        (f"{lines(ROWS)}\n{STOCK}".replace("5C", "Five of clubs"), "in rows"),
        (f"{HEADINGS}\n{lines(ROWS, ',')}\nStock,{STOCK}", "in rows"),
        (f"Klondike, draw 3\nDraw: 3\nGame #12\n{lines(ROWS)}\n{STOCK}\nThanks!", "in rows"),
        (lines([str(len(pile)), *pile] for pile in COLUMNS) + f"\n24 {STOCK}", "buried card first"),
        (f"{lines(COLUMNS)}\n{STOCK} (24)\nWaste: (empty)".replace("AS", "Ace of spades"), "first"),
        (lines([f"{pile[-1]}*", *pile[-2::-1]] for pile in COLUMNS) + f"\n{STOCK}", "card last"),
        (lines([*pile[:-1], "|", pile[-1]] for pile in COLUMNS[::-1]) + f"\n{STOCK}", "the right"),
        (f"{lines(COLUMNS)}\n(bottom)\n{UPTURNED}\n(top)", "top card last"),
        (f"{lines(COLUMNS)}\nStock: {UPTURNED}\n# top of stock", "top card last"),
        (f"Stock: {UPTURNED}\n{lines(COLUMNS, '')}\nDrawCount: 3", "top card last"),
        (f"# stock from last night\nStock: {STOCK}\nFace up last:\n{lines(COLUMNS)}", TOP_FIRST),
        (f"# stock is last, top card first\n{lines(ROWS)}\n{STOCK}", TOP_FIRST),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_it_says_how_it_read_the_text(text, how):
    reading = read_typed(DEAL.game, text)
    assert (str(reading.lacks), reading.deal.layout) == ("", DEAL.layout)
    assert re.search(how, str(reading.how))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        (f"# row by row\n{lines(ROWS, end=' ')}\n{STOCK}", "rows"),
        (f"Top card first:\n{lines(pile[::-1] for pile in COLUMNS)}\n{STOCK}", "columns-top-first"),
        (f"{textwrap.fill(CLEAN[:83], 20)}\n{STOCK}", "columns"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_text_that_could_be_either_waits_to_be_told(text, order):
    reading = read_typed(DEAL.game, text)
    assert str(reading.lacks)
    assert order in [choice.name for choice in reading.choices]
    told = read_typed(DEAL.game, text, order)
    assert (str(told.lacks), told.deal.layout) == ("", DEAL.layout)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("5C", "5"), "“5” (line 1, card 1) needs a suit in Klondike"),
        (BOARD.replace("9H", "10♣"), "once: 10♣. Missing: 9H. See line 1, card 1; line 3, card 2."),
        (BOARD.replace(" 9H", ""), "51 of 52 cards. Line 3 needs 2 cards, but has 1"),
        (BOARD.replace("TC ", ""), "The stock has 23 of its 24 cards"),
        (
            BOARD.replace("TC ", "") + "TC (waste)",
            "“TC” (line 9, card 1) lies on a pile that starts",
        ),
        (f"{lines(COLUMNS)}\n{STOCK} <-", "the stock could run either way"),
        (f"1: {COLUMNS[0][0]}\n1: {' '.join(COLUMNS[1])}", "Line 2 has the same number as line 1"),
        ("?? " * 53, "“??” (line 1, card 53) is one too many"),
        (format_deal(deal("tripeaks/1")), "a deal of TriPeaks, not of Klondike"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_a_fault_is_placed(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_typed(DEAL.game, text)


def test_ranks_with_nothing_between_and_0_for_ten():
    peaks = deal("tripeaks/1")
    ranks = "".join(str(card)[0] for card in peaks.layout)
    for text in ranks, ranks.replace("T", "0"), ranks.replace("T", "10"):
        read = parse_typed(peaks.game, text).layout
        assert [card.rank for card in read] == [card.rank for card in peaks.layout]
    with pytest.raises(InputError, match="more than four times: K"):
        parse_typed(peaks.game, ranks.replace("Q", "K", 1))


def test_a_stock_with_one_card_more_starts_the_waste():
    peaks = deal("tripeaks/1")
    table, rest = lines(table_lines(peaks, "rows")), peaks.layout[28:]
    for stock in f"Stock: {spell(rest)}", f"bottom {spell(rest[::-1])} top":
        assert parse_typed(peaks.game, f"{table}\n{stock}").layout == peaks.layout


def test_a_field_follows_the_rules_that_its_text_names():
    chosen = CATALOG["tripeaks-nowrap"]
    assert read_pasted(chosen, format_deal(DEAL)).deal == DEAL
    assert (
        read_pasted(chosen, '```json\n{"rules": "klondike-draw3", "number": 24}\n```').deal == DEAL
    )
    assert read_pasted(chosen, "TriPeaks\n3 8").deal.game == chosen


@pytest.mark.parametrize("half", ["7", "1", "10", "k", "Ro", "Stoc"])
def test_half_a_word_at_the_end_of_a_field_is_no_fault(half):
    lacks = str(read_pasted(DEAL.game, f"5C\n7H 9H\n{half}").lacks)
    assert lacks.startswith("3 of 52 cards. The table has 3 of its 28. ")
    assert f"“{half}”" in lacks
    with pytest.raises(InputError, match="“7X” is not a card"):
        read_pasted(DEAL.game, f"5C\n7X 9H\n{half}")


# As the pysol_cards package prints it.
PYSOL_GOLF = """Talon: 5H 2D 2H AD 7C 8S 8H JH 8D 3H 2S KC 2C 9C QS TH
Foundations: 5S
AH 6C 6H KH 5D
9D 8C TD 4H 4D
7H 3C 5C JS 6D
3D 7S 7D TS QC
4S AC AS QD TC
JC KD KS 9H JD
9S 6S QH 3S 4C
"""


def test_pysolfc_golf_board_is_the_deal_of_its_20_digit_number():
    golf = deal("golf/12345678901234567890")
    assert parse_typed(golf.game, PYSOL_GOLF).layout == golf.layout


@pytest.mark.parametrize("gap", ["    ", "\t", " | ", " -> "])
@pytest.mark.parametrize("label", ["", "Stock: "])
def test_a_card_set_apart_after_the_stock_may_be_the_waste(gap, label):
    golf = deal("golf/1")
    table, (waste, *stock) = lines(table_lines(golf, "rows")), golf.layout[35:]
    with pytest.raises(InputError, match=f"could start with “{stock[0]}”.* or with “{waste}”"):
        parse_typed(golf.game, f"{table}\n{label}{spell(stock)}{gap}{waste}")
    for rest in f"{spell(stock)}{gap}Waste: {waste}", f"{waste}{gap}{spell(stock)}":
        reading = read_typed(golf.game, f"{table}\n{label}{rest}")
        assert reading.deal.layout == golf.layout
    assert str(reading.how).endswith(f"“{waste}” starts the waste.")


@pytest.mark.parametrize(
    ("link", "remark", "order", "arranged"),
    [
        ("golf/1", "# bottom row first", "rows-from-bottom", lambda rows, _: lines(rows[::-1])),
        ("golf/1", "From the bottom up:", "rows-from-bottom", lambda rows, _: lines(rows[::-1])),
        ("golf/1", "# right to left", "columns-from-right", lambda _, piles: lines(piles[::-1])),
        (
            "golf/1",
            "# playable card first",
            "columns-top-first",
            lambda _, piles: lines(pile[::-1] for pile in piles),
        ),
        (
            "pyramid/1",
            "# base first",
            "rows-from-bottom",
            lambda rows, _: lines(rows[::-1], end=" "),
        ),
    ],
)
def test_a_remark_on_the_order_is_not_passed_over(link, remark, order, arranged):
    real = deal(link)
    table = arranged(table_lines(real, "rows"), table_lines(real, "columns"))
    text = f"{remark}\n{table}\nStock: {spell(real.layout[len(table.split()) :])}"
    assert "could be typed" in str(read_typed(real.game, text).lacks)
    assert read_typed(real.game, text, order).deal.layout == real.layout


def test_a_stock_may_be_called_unknown():
    assert len(parse_typed(DEAL.game, f"{lines(ROWS)}\nStock: unknown").unknown) == 24
