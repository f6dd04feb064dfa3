from datetime import date

import pytest

from game.errors import InputError
from game.moves import DRAW
from game.text.links import REPLAY_LIMIT, Link, parse_link
from tests.games import deal, winning_line

TODAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    "text",
    ["#klondike-draw3/24", "#Klondike-Draw3/24/", "#klondike-draw3%2F24", "#klondike-draw3/24)."],
)
def test_a_deal_link_as_it_arrives(text):
    assert parse_link(text, TODAY) == Link(deal("klondike-draw3/24"))


def test_todays_daily_gets_its_date():
    link = parse_link("#tripeaks/daily", TODAY)
    assert (str(link), link.deal.number // 100) == ("tripeaks/daily/2026-12-25", 20261225)


@pytest.mark.parametrize(
    "link",
    [
        Link(deal("tripeaks/1"), tuple(winning_line("tripeaks/1"))),
        Link(
            deal("klondike-draw1/24")._replace(number=None),
            tuple(winning_line("klondike-draw1/24")),
        ),
        Link(deal("klondike-draw1/24"), (DRAW,) * REPLAY_LIMIT),
        Link(deal("tripeaks/1"), ()),
        parse_link("klondike-draw3/daily/2026-12-26", TODAY)._replace(replay=(DRAW,)),
    ],
    ids=lambda link: str(link)[:40],
)
def test_links_round_trip(link):
    assert parse_link(f"#{link}", TODAY) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#tripeaks", "malformed"),
        ("#tripeaks/1/2/3", "malformed"),
        ("#%ff%", "malformed"),
        ("#spider/1", "Unknown rules “spider”"),
        ("#tripeaks/0", "out of range"),
        ("#tripeaks/1000000000000", "out of range"),
        ("#tripeaks/seven", "not a deal number"),
        ("#tripeaks/daily/2026-12-27", "not out yet"),
        ("#tripeaks/daily/2025-12-31", "no daily deal for 2025-12-31"),
        ("#tripeaks/daily/2026-02-30", "not a day of the calendar"),
        ("#tripeaks-nowrap/daily", "have a daily deal"),
        ("#tripeaks/cards/ABC", "52 letters"),
        ("#tripeaks/cards/" + "A" * 52, "more than once: AC"),
        ("#tripeaks/1/replay/C8", "damaged at “8”"),
        ("#klondike-draw1/1/replay/" + "9" * (REPLAY_LIMIT + 1), "at most 10,000 moves"),
        ("#" + "x" * 10**6, "too long"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_says_what_is_wrong(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(text, TODAY)
