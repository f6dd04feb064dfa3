"""Seeded deals of every game, printed in many forms and read back."""

import random
import re
import textwrap

import pytest

from game.cards import UNSEEN, parse_card, spell
from game.catalog import CATALOG
from game.deal import numbered
from game.errors import InputError
from game.games.freecell.rules import goes_on
from game.text.deal_text import read_typed
from game.text.printed_deal import format_deal, heading_of
from tests.typed_deals import (
    GAMES,
    WITHOUT_SUITS,
    any_deal,
    as_seen,
    orders,
    parse_typed,
    table_lines,
    typed,
)

TRIES = 60

every_game = pytest.mark.parametrize("game", GAMES, ids=str)
every_order = pytest.mark.parametrize(
    ("game", "order"), [(game, order) for game in GAMES for order in orders(game)], ids=str
)


def deals(game):
    for seed in range(TRIES // 4 if game.has_look_alikes or game.shape.cells else TRIES):
        chance = random.Random(f"{game} {seed}")
        yield any_deal(game, chance), chance


def ranks(deal):
    return [card.rank for card in deal.layout]


def plain(deal, order):
    lines = table_lines(deal, order)
    rest = deal.layout[sum(map(len, lines)) :]
    return [*lines, list(map(str, rest))] if rest else lines


def joined(lines):
    return "\n".join(map(" ".join, lines))


@every_order
def test_any_form_gives_the_deal_and_says_its_order(game, order):
    for deal, chance in deals(game):
        reading = read_typed(game, text := typed(deal, order, chance))
        assert (str(reading.lacks), reading.deal, reading.choices[0].name) == ("", deal, order), (
            text
        )
        assert str(reading.choices[0].words) in str(reading.how)


@every_order
def test_unknown_cards_stay_unknown(game, order):
    for deal, chance in deals(game):
        text = typed(as_seen(deal), order, chance)
        assert parse_typed(game, text) == as_seen(deal), text


@pytest.mark.parametrize("game", [game for game in GAMES if not game.needs_suits], ids=str)
def test_ranks_will_do_where_suits_do_not_matter(game):
    for deal, chance in deals(game):
        text = typed(deal, chance.choice(orders(game)), chance, WITHOUT_SUITS)
        read = parse_typed(game, text)
        assert (ranks(read), len(set(read.layout))) == (ranks(deal), len(game.deck)), text


@every_order
def test_the_face_up_cards_will_do(game, order):
    deal = as_seen(numbered(game, 7)._replace(number=None))
    lines = [[card for card in line if card != "??"] for line in plain(deal, order)]
    if game.shape.draws_a_row and order == "rows":  # They lie in two rows, and read from the left.
        lines = [[str(deal.layout[place]) for place in game.face_up_places]]
    assert parse_typed(game, joined(lines)) == deal


@every_game
def test_lines_of_any_one_width_keep_the_order_of_the_layout(game):
    deal = numbered(game, 24)
    for width in (3, 26, 32, 38, 44, 60, 72, 80, 200):
        text = textwrap.fill(spell(deal.layout).replace("T", "10"), width)
        reading = read_typed(game, text)
        could_be_rows = (game.family, width) in (("golf", 32), ("freecell", 26))  # by their lengths
        assert (reading.deal.layout, bool(str(reading.lacks))) == (deal.layout, could_be_rows), text


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_what_the_command_line_prints(game):
    for deal in numbered(game, 10**20 - 1), numbered(game, 5)._replace(number=None):
        assert heading_of(format_deal(deal)) == (game, deal.number)
        assert parse_typed(game, format_deal(deal)) == deal


@every_order
def test_a_card_left_out_or_in_the_wrong_line_gives_no_deal(game, order):
    for deal, chance in deals(game):
        lines = plain(deal, order)
        source, target = chance.sample(range(len(lines)), 2)
        card = lines[source].pop(chance.randrange(len(lines[source])))
        assert str(read_typed(game, joined(lines)).lacks), lines
        lines[target].append(card)
        reading = read_typed(game, joined(lines))
        if game.shape.cells and goes_on(*map(parse_card, (card, lines[target][-2]))):
            continue  # A move could have put it there.
        is_at_the_seam = {source, target} == {len(lines) - 2, len(lines) - 1}
        is_at_the_seam &= bool(game.shape.stock_size)
        assert (
            str(reading.lacks) or is_at_the_seam or len(lines[source]) == len(lines[target]) - 1
        ), lines


@every_order
def test_while_it_is_typed_the_table_fills_in(game, order):
    deal = numbered(game, 24)
    text = joined(plain(deal, order))
    size = len(game.deck)
    for count in range(1, size + 1, size // 52):
        reading = read_typed(game, text[: 3 * count])
        assert size - reading.deal.layout.count(UNSEEN) == count
        progress = rf"({count} of {size} cards\. The table (has {count} of its|is whole).*)?"
        assert re.fullmatch(progress, str(reading.lacks))
        if count > 20:
            pairs = zip(reading.deal.layout, deal.layout, strict=True)
            assert all(card in (UNSEEN, real) for card, real in pairs), count


@every_game
def test_any_damage_gives_a_reading_or_an_error_in_one_line(game):
    for deal, chance in deals(game):
        text = list(typed(deal, chance.choice(orders(game)), chance))
        for _ in range(3):
            at = chance.randrange(len(text))
            text[at : at + chance.choice([0, 1, 40])] = chance.choice(["", *"\n?0²(:#|\0", " top "])
        try:
            assert len(read_typed(game, "".join(text)).deal.layout) == len(game.deck)
        except InputError as error:
            assert "\n" not in str(error)  # noqa: PT017


@every_order
@pytest.mark.parametrize(("within", "between"), [("", " "), (" ", "   "), (" ", "\t"), (",", " ")])
def test_groups_in_one_line_are_read_as_lines(game, order, within, between):
    deal = numbered(game, 24)
    table = table_lines(deal, order)
    rest = list(map(str, deal.layout[sum(map(len, table)) :]))
    piles = [rest[:1], rest[1:]] if game.shape.has_waste else list(filter(None, [rest]))
    for groups in [*table, *piles], [*piles[::-1], *table]:
        assert parse_typed(game, between.join(map(within.join, groups))).layout == deal.layout
