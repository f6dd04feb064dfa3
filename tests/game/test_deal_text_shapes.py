"""Texts that could pass for another deal, and what the reader says of them."""

import datetime
import re
from itertools import islice, zip_longest

import pytest

from game.cards import spell
from game.errors import InputError
from game.text.deal_text import read_typed
from game.text.links import Link
from game.text.pasted_deal import Choices, pasted_link, read_pasted
from game.text.printed_deal import layout_to_json
from game.text.typed_cards import StockOrder
from tests.games import deal, moves
from tests.typed_deals import GAMES, orders, parse_typed, table_lines

GOLF, KLONDIKE = deal("golf/77"), deal("klondike-draw1/24")
ROWS, COLUMNS = table_lines(GOLF, "rows"), table_lines(GOLF, "columns")
WASTE, *STOCK = map(str, GOLF.layout[35:])
PILES = f"Waste: {WASTE}\nStock: {' '.join(STOCK)}"
LAST_COLUMNS = "\n".join(map(" ".join, table_lines(KLONDIKE, "columns")[3:]))
TODAY = datetime.date(2026, 6, 1)


def lines(rows, gap=" "):
    return "\n".join(map(gap.join, rows))


def side_by_side(*blocks):
    """Rows of cells, from blocks of rows."""
    widths = [max(map(len, block)) for block in blocks]
    return [
        [cell for row, n in zip(rows, widths, strict=True) for cell in [*row, *[""] * n][:n]]
        for rows in zip_longest(*blocks, fillvalue=())
    ]


def down(*cards):
    return [[card] for card in cards]


def in_lines_of(*lengths):
    cards = map(str, GOLF.layout)
    return lines(list(islice(cards, length)) for length in lengths)


@pytest.mark.parametrize("gap", [",", ";", "\t", " "])
@pytest.mark.parametrize(
    "blocks",
    [
        (ROWS, down(""), down(WASTE, *STOCK)),
        (down(WASTE, *STOCK), down(""), ROWS),
        (COLUMNS, down(WASTE, *STOCK)),
        ([["Tableau"], *ROWS], down("Waste", WASTE), down("Stock", *STOCK)),
        (down("Stock", *STOCK), down("Waste", WASTE), down(""), [["Table"], *ROWS]),
        ([list("1234567"), *ROWS], down("Stock (top last)", *STOCK[::-1], WASTE)),
    ],
    ids=["right", "left", "columns", "headings", "headings on the left", "upside down"],
)
def test_a_stock_may_run_down_beside_the_table(blocks, gap):
    cells = side_by_side(*blocks)
    if gap == " ":
        cells = [[cell.ljust(8) for cell in row] for row in cells]
    assert parse_typed(GOLF.game, lines(cells, gap)).layout == GOLF.layout


@pytest.mark.parametrize("gap", [" ", ","])
def test_a_stock_whose_side_is_in_doubt_is_not_guessed_at(gap):
    rows = [[*row, "", card] for row, card in zip(ROWS, [WASTE, *STOCK], strict=False)]
    assert "no shape" in str(read_typed(GOLF.game, lines(rows + down(*STOCK[4:]), gap)).lacks)


def test_a_stock_beside_klondike():
    cells = side_by_side(table_lines(KLONDIKE, "rows"), down(*layout_to_json(KLONDIKE)["stock"]))
    assert parse_typed(KLONDIKE.game, lines(cells, ",")).layout == KLONDIKE.layout


@pytest.mark.parametrize(
    "lengths",
    [
        (8, 8, 8, 8, 8, *[1] * 12),
        (8, 8, 8, 8, 8, 12),
        (8, 8, 8, 8, 8, 8, 4),
        (11, 11, 10, 10, 10),
        (11, 11, 11, 11, 8),
        (12, 11, 12, 10, 7),
        (20, 3, 29),
    ],
    ids=str,
)
def test_lines_of_no_known_shape_are_not_read_as_a_stream(lengths):
    assert "no shape that is known for Golf" in str(
        read_typed(GOLF.game, in_lines_of(*lengths)).lacks
    )


@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("Bottom row: ", "Top row: "),
        ("Front row: ", ""),
        ("", "Back row: "),
        ("Playable row\n", ""),
        ("(bottom) ", "(top) "),
    ],
)
def test_labels_say_which_row_is_playable(first, last):
    text = f"{first}{lines(ROWS[:0:-1])}\n{last}{lines(ROWS[:1])}\n{PILES}"
    assert parse_typed(GOLF.game, text).layout == GOLF.layout
    text = f"{last}{lines(ROWS[:-1])}\n{first}{lines(ROWS[-1:])}\n{PILES}"
    assert parse_typed(GOLF.game, text).layout == GOLF.layout


@pytest.mark.parametrize("numbers", ["234", "432"])
def test_rows_between_the_bottom_and_the_top_may_be_numbered_either_way(numbers):
    labels = ["Bottom row:", *(f"Row {number}:" for number in numbers), "Top row:"]
    table = lines([label, *row] for label, row in zip(labels, ROWS[::-1], strict=True))
    assert parse_typed(GOLF.game, f"{table}\n{PILES}").layout == GOLF.layout


@pytest.mark.parametrize("game", [game for game in GAMES if game.shape.stock_size], ids=str)
@pytest.mark.parametrize("label", ["", "Stock: ", "Stock, top first: "])
def test_the_reading_says_which_end_of_the_stock_it_took_and_can_take_the_other(game, label):
    known = deal(f"{game}/9")
    table = lines(table_lines(known, orders(game)[0]))
    rest = known.layout[len(table.split()) :]
    as_typed = read_typed(game, f"{table}\n{label}{spell(rest)}")
    assert (as_typed.deal.layout, as_typed.stock) == (known.layout, "top-first")
    assert "The stock is read with its top card first." in str(as_typed.how)
    turned = read_typed(game, f"{table}\n{label}{spell(rest[::-1])}", stock=StockOrder.TOP_LAST)
    assert (str(turned.lacks), turned.deal.layout, turned.stock) == ("", known.layout, "top-last")
    assert "The stock is read with its top card last." in str(turned.how)


def test_cards_before_a_remark_are_read_and_the_remark_is_named():
    columns = lines(table_lines(KLONDIKE, "columns"))
    text = columns.replace("5D QH 5S 8C", "5D QH 5S 8C not sure about this one")
    reading = read_typed(KLONDIKE.game, f"{text}\n{spell(KLONDIKE.layout[28:])}")
    assert (str(reading.lacks), reading.deal.layout) == ("", KLONDIKE.layout)
    assert str(reading.how).endswith("Passed over: “not sure about this one” (line 4).")


def test_the_open_card_starts_the_waste():
    golf = next(one for n in range(1, 99) if (one := deal(f"golf/{n}")).layout[35].rank == 10)
    text = f"{lines(table_lines(golf, 'rows'))}\nOpen card: T\nStock: {spell(golf.layout[36:])}"
    ranks = re.sub(r"(?<=\b\w)[CDHS]\b", "", text).replace("T", "10")
    read = parse_typed(golf.game, ranks).layout
    assert [card.rank for card in read] == [card.rank for card in golf.layout]


@pytest.mark.parametrize("line", ["Showing: 10", "I think that it was the 7H", "My game", "52"])
def test_no_line_is_passed_over_in_silence(line):
    told = f"Passed over: “{line}” (line 6)."
    assert str(read_typed(GOLF.game, f"{lines(ROWS)}\n{line}\n{PILES}\n# mine").how).endswith(told)
    assert str(read_typed(GOLF.game, f"{lines(ROWS)}\n{line}\n{PILES[:-3]}").lacks).endswith(told)


@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_count_of_cards_never_stands_alone(game, gap):
    cards = ["??", "??", "??", "??", *map(str, deal(f"{game}/9").layout[4:])]
    for text in gap.join(cards[:-1]), gap.join([*cards[:-1], "z"]):
        assert re.match(
            rf"{len(cards) - 1} of {len(cards)} cards\. \S", str(read_pasted(game, text).lacks)
        )


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (GOLF.game, f"{lines(ROWS)}\nWaste: {WASTE} {STOCK[0]}\nStock: {' '.join(STOCK[1:])}"),
        (
            KLONDIKE.game,
            f"Talon: {spell(KLONDIKE.layout[29:])}\n5C TC\n7H\n2D 9S AC 9H\n{LAST_COLUMNS}",
        ),
    ],
    ids=[
        "after a draw",
        "columns",
    ],
)
def test_a_game_under_way_that_is_no_position_is_refused_as_what_it_is(game, text):
    with pytest.raises(InputError, match=r"^This looks like a game under way"):
        parse_typed(game, text)


def test_a_field_takes_one_deal():
    with pytest.raises(InputError, match="There are 2 deals here"):
        read_pasted(GOLF.game, f"{spell(GOLF.layout)}\n{spell(GOLF.layout)}")
    with pytest.raises(InputError, match="There are 2 deals here"):
        pasted_link("#golf/1 or #golf/2", TODAY)


@pytest.mark.parametrize("text", ["ms77", " #ms77\n", "golf,ms77", f"#ms5\n{lines(ROWS)}\n{PILES}"])
def test_a_field_takes_a_number_as_pysolfc_shows_it(text):
    assert read_pasted(GOLF.game, text).deal.layout == GOLF.layout


def test_choices_hold_through_edits_but_not_for_another_deal():
    choices = Choices(text := f"{lines(ROWS)}\n{PILES}")
    for edited in text[:40], text.lower().replace(" ", ", "), f"Mine\n{text[3:]}":
        assert choices.holds_for(edited)
    assert not choices.holds_for(spell(deal("golf/78").layout))
    assert not choices.holds_for("")


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "#{}",
        "example.org/deal/#{}",
        "Try this one (https://example.org/deal/?from=chat#{}), it took me 3 goes!",
        "Daily · 1 June\nKlondike, Draw 3 ⭐ · 2:31\n🟩\n5 of 15 stars\nhttps://example.org/#{}",
        "[https://example.org/#{0}](https://example.org/#{0})",
        "<https://example.org/%23{}>",
    ],
    ids=lambda form: ascii(form[:20]),
)
def test_a_link_is_found_among_words(form):
    replay = Link(deal("tripeaks/1"), moves("3C 4C"))
    for link in (
        str(replay),
        "golf/77",
        "golf/daily/2026-06-01",
        str(Link(GOLF._replace(number=None))),
    ):
        assert str(pasted_link(form.format(link), TODAY)) == link


def test_cards_count_for_more_than_a_link_beside_them():
    text = f"From https://example.org/#golf/1\n{lines(ROWS)}\n{PILES}"
    assert pasted_link(text, TODAY) is None
    assert read_pasted(GOLF.game, text).deal.layout == GOLF.layout


def test_a_last_remark_that_reads_like_a_label_is_not_dropped_in_silence():
    remark = "(stock is dealt from the right)"
    reading = read_typed(GOLF.game, f"{lines(COLUMNS)}\n{PILES}\n{remark}")
    assert reading.deal.layout == GOLF.layout
    assert str(reading.how).endswith(f"Passed over: “{remark}” (line 10).")
