import pytest

from game.cards import spell
from game.catalog import CATALOG
from game.deal import layout_to_json
from game.errors import InputError
from game.text.deal_text import SIZE_LIMIT, parse_typed
from tests.games import deal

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
    with pytest.raises(InputError, match="shape of Klondike.*, not of TriPeaks"):
        parse_typed(CATALOG["tripeaks"], BOARD)
