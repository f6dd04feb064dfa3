"""New game, Continue, links, sharing, and bringing your own deal."""

import re

import pytest
from playwright.sync_api import expect

from game.cards import spell
from game.deal import Dealt
from game.dealer import spare_numbers
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, solve
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    click,
    expect_notice,
    from_menu,
    game_tile,
    go_to,
    moves_made,
    open_options,
    saved_by,
    stored_session,
)
from tests.games import deal, moves, winning_line
from tests.storage import stored

SHARE_SHEET = "window.shared = []; navigator.share = async (data) => shared.push(data)"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).check()


def test_new_game_switching_continue_and_giving_up(open_page):
    page = open_page("#tripeaks/1")
    click(page, *moves("3C 4C"))
    open_options(page, "Klondike")
    choose(page, "Draw 3", "Three", "All face up")
    page.get_by_label("Deal number").fill("0")
    button(page, "Deal").click()
    expect(page.locator("#new-error")).to_contain_text("out of range")
    page.get_by_label("Deal number").fill(" 1,024 ")
    page.keyboard.press("Enter")
    assert page.url.endswith("#klondike-draw3-3pass-open/1024")
    click(page, DRAW)

    button(page, "New").click()
    page.get_by_role("button", name=re.compile("TriPeaks Deal 1 · 2 moves")).click()
    assert_shows(page, Session(deal("tripeaks/1"), moves("3C 4C")))
    assert saved_by(page).log.results() == []

    open_options(page, "TriPeaks")
    choose(page, "Any shuffle")
    button(page, "Deal").click()
    shelf = saved_by(page)
    assert [(result.deal, result.won) for result in shelf.log.results()] == [("1", False)]
    assert [game.deal for game in shelf.games.unfinished.records()] == [
        "klondike-draw3-3pass-open/1024"
    ]


@pytest.mark.chores
def test_a_picture_deals_in_one_tap_and_no_level_needs_a_wait(open_page):
    page = open_page("#tripeaks-nowrap/1")
    page.wait_for_function("() => localStorage['fairdeal.ready']?.includes('tripeaks-nowrap')")
    button(page, "New").click()
    game_tile(page, "TriPeaks").click()
    assert "Winnable" in page.locator("#game-subtitle").inner_text()  # at once, with no waiting
    session = stored_session(page)
    assert session.game.name == "tripeaks-nowrap"
    assert complete(solve(session.game, session.position)).verdict is Verdict.WINNABLE

    click(page, DRAW)
    button(page, "New").click()
    game_tile(page, "Klondike").click()
    assert len(saved_by(page).games.unfinished.records()) == 1  # Another game gives up nothing.

    open_options(page, "Klondike")
    choose(page, "Draw 3", "Hard")
    button(page, "Deal").click()
    assert "Hard" in page.locator("#game-subtitle").inner_text()
    dealt = stored_session(page).deal
    assert dealt.number in spare_numbers(dealt.game, Dealt.HARD)
    button(page, "New").click()
    expect(game_tile(page, "Klondike")).to_contain_text("Draw 3 · Hard")


def test_a_bad_link_is_explained_as_text_and_leaves_a_playable_table(open_page):
    page = open_page("#<img src=x onerror=alert(1)>/1")
    expect_notice(page, "Unknown rules “<img src=x onerror=alert(1)>”")
    assert page.locator("img").count() == 0
    click(page, DRAW)
    address = page.url
    for link, cause in (("tripeaks/0", "out of range"), ("nonsense", "malformed")):
        go_to(page, link)
        expect_notice(page, cause)
        assert (page.url, moves_made(page)) == (address, 1)


def test_with_a_mouse_share_uses_the_clipboard_else_shows_the_link(open_page, server):
    page = open_page("?from=x#klondike-draw3/24", permissions=CLIPBOARD, init_script=SHARE_SHEET)
    link = f"{server.url}#klondike-draw3/24"
    from_menu(page, "Share")
    expect_notice(page, "Link copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == link

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('no')) }")
    from_menu(page, "Share")
    expect(page.locator("#copy-text")).to_have_value(link)
    assert page.evaluate("shared") == []


def test_a_phones_share_sheet_gets_one_text_with_a_link_that_opens_the_same(open_page, server):
    name = "klondike-draw1/24"
    line = winning_line(name)
    page = open_page(f"#{name}", storage=stored(name, line[:-1]), init_script=SHARE_SHEET, **PHONE)
    from_menu(page, "Share")
    from_menu(page, "Review")
    button(page, "Share replay").click()
    of_the_deal, of_the_replay = page.evaluate("shared")
    assert of_the_deal == {"text": f"{server.url}#{name}"}
    assert list(of_the_replay) == ["text"]
    assert max(map(len, re.findall(r"\w+", of_the_replay["text"]))) == 100

    go_to(page, "golf/1")
    page.goto(of_the_replay["text"])
    expect(page.locator("#review-slider")).to_have_attribute("max", str(len(line) - 1))


def test_bring_your_own_deal(open_page, reload):
    known = deal("tripeaks/1")
    page = open_page("#tripeaks/5", storage=stored("tripeaks/5", [DRAW]), permissions=CLIPBOARD)
    open_options(page, "TriPeaks")
    page.get_by_role("checkbox", name="Keep my game").check()
    button(page, "Paste cards…").click()
    text = spell(known.layout).lower().replace("t", "10").replace(" ", ",\r\n")
    for typed, said_in, fault in (
        (text.replace("7h", "b<i>"), "#own-error", "“b” is not a card"),
        (text[4:], "#own-reading", "51 of 52 cards. Missing: JD"),
    ):
        page.locator("#own-text").fill(typed)
        expect(page.locator(said_in)).to_contain_text(fault)
        expect(button(page, "Play")).to_be_hidden()
    page.locator("#own-text").fill(text)
    expect(page.locator("#own .card[data-face]")).to_have_count(52)
    button(page, "Solve").click()
    expect(page.locator("#own-status")).to_have_text("It can be won.")
    page.locator("#own").get_by_role("button", name="Share").click()
    expect(page.locator("#own-status")).to_have_text("Link copied.")
    button(page, "Play").click()
    assert page.url == page.evaluate("() => navigator.clipboard.readText()")
    click(page, *winning_line("tripeaks/1")[:3])
    reload(page)
    assert_shows(page, Session(known, winning_line("tripeaks/1")[:3]))
    assert len(saved_by(page).games.unfinished.records()) == 2
