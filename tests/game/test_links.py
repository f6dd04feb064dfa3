import re
from datetime import date
from itertools import pairwise

import pytest

from game.catalog import DEFAULT
from game.deal import Dealt
from game.errors import InputError
from game.moves import DRAW
from game.session import Session
from game.text.claims import (
    Claim,
    Sender,
    decode_claims,
    decode_line,
    decode_sender,
    encode_claims,
    encode_line,
    parse_claim,
)
from game.text.links import REPLAY_LIMIT, Link, parse_link
from tests.companion import begun
from tests.games import deal, proof_of, spider_win, winning_line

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
        Link(deal("golf/24"), (DRAW,), dealt=Dealt.EASY),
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
        ("#tripeaks/100000000000000000000", "out of range"),
        ("#tripeaks/seven", "not a deal number"),
        ("#tripeaks/daily/2026-12-27", "not out yet"),
        ("#tripeaks/daily/2025-12-31", "no daily deal for 2025-12-31"),
        ("#tripeaks/daily/2026-02-30", "not a day of the calendar"),
        ("#tripeaks-nowrap/daily", "have a daily deal"),
        ("#tripeaks/cards/ABC", "52 letters"),
        ("#tripeaks/cards/" + "A" * 52, "more than once: AC"),
        ("#tripeaks/1/replay/C8", "damaged at “8”"),
        ("#klondike-draw1/1/replay/" + "9" * (REPLAY_LIMIT + 1), "at most 10,000 moves"),
        ("#tripeaks/1/replay/", "cut short"),
        ("#tripeaks/1/replay", "cut short"),
        ("#tripeaks/1/dealt/ea", "cut short after /dealt/"),
        ("#pyramid/companion/replay/", "cut short"),
        ("#pyramid/companion/replay/9", "has not been named"),
        ("#" + "x" * 10**6, "too long"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_link_says_what_is_wrong(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(text, TODAY)


def test_a_long_link_is_broken_up_for_chat_apps_and_reads_the_same_unbroken():
    link = Link(deal("klondike-draw1/24"), (DRAW,) * 250)
    assert str(link) == f"klondike-draw1/24/replay/{'9' * 100}-{'9' * 100}-{'9' * 50}"
    assert parse_link(f"#klondike-draw1/24/replay/{'9' * 250}", TODAY) == link


def test_a_replay_of_no_moves_is_shared_as_its_deal():
    assert str(Link(deal("tripeaks/1"), ())) == "tripeaks/1"


@pytest.mark.parametrize("rules", ["tripeaks", "golf", "pyramid", "klondike-draw3"])
def test_a_replay_cannot_end_on_a_card_that_has_no_name(rules):
    known = begun(deal(f"{rules}/1")).deal
    with pytest.raises(InputError, match="last move turns up a card"):
        parse_link(str(Link(known, (DRAW,))), TODAY)


def claims_in(text):
    link = parse_link(text, TODAY)
    return decode_claims(link.deal, link.to_beat)


def test_a_link_carries_the_wins_of_a_whole_day():
    claims = {"klondike-draw1": Claim(2, 310, 128, 0), "tripeaks": Claim(2, 0, 47, 9)}
    link = parse_link("klondike-draw1/daily", TODAY)._replace(to_beat=encode_claims(claims))
    assert str(link) == "klondike-draw1/daily/2026-12-25/beat/2-310-128-0/tripeaks/2-0-47-9"
    assert claims_in(f"#{link}).") == claims


@pytest.mark.parametrize(
    "to_beat",
    ["", "2-134", "4-134-47-9", "2-134-0-9", "2-100000-47-9", "<b>hi</b>", "2-١٣-47-9"],
)
def test_a_damaged_claim_is_left_out_and_the_deal_opens(to_beat):
    assert parse_link(f"#tripeaks/24/beat/{to_beat}", TODAY).deal == deal("tripeaks/24")
    assert not claims_in(f"#tripeaks/24/beat/{to_beat}")


def test_only_a_daily_brings_claims_of_other_games_and_only_of_dailies():
    others = "2-134-47-9/klondike-draw1/2-5-99-0/tripeaks-open/1-5-40-9/tripeaks/2-1-40-9"
    assert list(claims_in(f"#tripeaks/24/beat/{others}")) == ["tripeaks"]
    assert claims_in(f"#tripeaks/daily/beat/{others}") == {
        "tripeaks": Claim(2, 134, 47, 9),
        "klondike-draw1": Claim(2, 5, 99, 0),
    }


@pytest.mark.parametrize(
    "text",
    [
        "tripeaks/daily/2026-12-26/beat/3-134-47-8",  # the goal is a streak of 9
        "tripeaks/daily/2026-12-26/beat/1-134-47-9",
        "tripeaks/24/beat/3-134-47-9",
        "tripeaks/24/beat/1-134-5-9",
        "klondike-draw1/24/beat/1-134-120-9",
    ],
)
def test_a_claim_that_cannot_be_true_is_left_out(text):
    assert not claims_in(text)


@pytest.mark.parametrize("name", ["", "Ann", "a/replay/9 %41.", "👩‍👩‍👧 דנה"])
def test_any_name_comes_through_a_link_whole(name):
    sender, claims = Sender(name, "0a1b2c3d4e5f"), {"tripeaks": Claim(2, 134, 47, 9, "5e0f")}
    text = str(Link(deal("tripeaks/24"), to_beat=encode_claims(claims, sender)))
    assert re.fullmatch("[-/a-z0-9]+", text)
    assert decode_sender(parse_link(f"{text}).", TODAY).to_beat) == sender
    assert claims_in(text) == claims


@pytest.mark.parametrize("sender", ["416e6e", "416e6-0a1b2c3d4e5f", f"{'41' * 81}-0a1b2c3d4e5f"])
def test_a_damaged_sender_is_left_out_and_the_win_stays(sender):
    assert decode_sender(f"2-134-47-9/from/{sender}") is None
    assert claims_in(f"tripeaks/24/beat/2-134-47-9/from/{sender}")


@pytest.mark.parametrize("name", ["tripeaks/1", "klondike-draw3/9", "golf/1", "pyramid/1"])
def test_a_line_comes_through_unless_it_is_cut_short(name):
    dealt = deal(name)
    session = Session(dealt, proof_of(dealt))
    claim = Claim(1, 0, session.cursor, 0, encode_line(session))
    assert decode_line(dealt, claim) == session.moves
    assert decode_line(dealt, claim._replace(line=claim.line[:-3])) == ()


def test_a_line_of_hundreds_of_moves_is_sent_in_pieces_that_no_chat_cuts():
    won = spider_win()
    at, back = next(_ways_back(won))
    dealt, dawdling = won.deal, [won.line[at], back] * 200
    session = Session(dealt, [*won.line[:at], *dawdling, *won.line[at:]])
    claim = Claim(1, 0, session.cursor, 0, encode_line(session))
    assert len(claim.line) > 300 > max(map(len, claim.line.split("-")))
    assert decode_line(dealt, parse_claim(str(claim))) == session.moves
    replay = Link(dealt, session.moves)
    assert parse_link(str(replay), TODAY) == replay


def _ways_back(session):
    for at, (before, after) in enumerate(pairwise(stage.position for stage in session.stages)):
        legal = session.game.legal_moves(after)
        yield from ((at, move) for move in legal if session.game.play(after, move) == before)


def test_a_lines_code_never_changes():
    line = DEFAULT.notation.decode("CDE9mYxwv9con999V9e999aMN9LKlz99r9g9G9Z9R9O9i9X")
    assert encode_line(Session(deal("tripeaks/1"), line)) == "e3d25b0"
