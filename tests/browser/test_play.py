"""Whole games, by every means of input."""

import re
import time
from itertools import product

import pytest
from playwright.sync_api import expect

from game.finishing import find_finish
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.browser.player import (
    PHONE,
    SIZES,
    assert_shows,
    button,
    card,
    click,
    drag,
    expect_moves,
    expect_notice,
    expect_outcome,
    fingers,
    go_to,
    grip,
    middle,
    moves_made,
    pile,
    quick_taps,
    restart,
    saved_by,
    stored_session,
    touch,
    type_moves,
)
from tests.games import deal, lost_line, moves, winning_line
from tests.storage import stored

PEAKS = winning_line("tripeaks/1")
KLONDIKE = "klondike-draw3-3pass/32000"


def test_tripeaks_is_won_by_clicks_and_the_win_counts_once(open_page, reload):
    page = open_page("#tripeaks/1")
    click(page, *PEAKS)
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_contain_text("You won")
    reload(page)
    expect_outcome(page, "won")
    button(page, "Next deal").click()
    expect_outcome(page, "playing")
    assert [result.won for result in saved_by(page).log.results()] == [True]


def test_klondike_is_won_by_drags(open_page):
    page = open_page(f"#{KLONDIKE}")
    drag(page, *winning_line(KLONDIKE))
    expect_outcome(page, "won")
    assert page.locator("#score").inner_text() == "705"


def test_a_phone_plays_by_touch(open_page):
    page = open_page("#tripeaks/1", **PHONE)
    touch(page, *PEAKS)
    expect_outcome(page, "won")

    go_to(page, "klondike-draw3/24")
    touch(page, *moves("AC-F"))
    start, end = grip(card(page, "8C")), grip(pile(page, "2"))
    fingers(page, ("touchStart", start), ("touchMove", end), ("touchEnd",))
    expect(page.locator("#moves")).to_have_text("2")
    assert_shows(page, Session(deal("klondike-draw3/24"), moves("AC-F 8C-2")))


@pytest.mark.parametrize("name", ["tripeaks/1", KLONDIKE])
def test_a_whole_game_by_keyboard(open_page, name):
    page = open_page(f"#{name}")
    for reached in (button(page, "Pause"), pile(page, "stock")):
        page.keyboard.press("Tab")
        expect(reached).to_be_focused()
    assert pile(page, "stock").evaluate("(slot) => getComputedStyle(slot).outlineStyle") == "solid"
    type_moves(page, *winning_line(name))
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_be_focused()


def test_a_game_resumes_with_the_server_stopped(open_page, server, reload, problems):
    problems.expect("service-worker")  # the browser's own look for an update
    page = open_page("#tripeaks/1", offline=True)
    click(page, *PEAKS[:9])
    button(page, "Undo").click()
    server.stop()
    reload(page)
    assert_shows(page, Session(deal("tripeaks/1"), PEAKS[:8]))
    button(page, "Redo").click()
    button(page, "Hint").click()
    expect(page.locator("[data-mark=hint]")).to_be_visible()
    click(page, *PEAKS[9:])
    expect_outcome(page, "won")


def test_input_never_waits_for_animation(open_page):
    page = open_page(
        "#klondike-draw1/24", reduced_motion=False, storage=stored("tripeaks/1", [], speed="slow")
    )
    x, y = grip(pile(page, "stock"))
    for _ in range(7):
        page.mouse.click(x, y)
    assert page.evaluate("() => document.getAnimations().length") > 0
    assert_shows(page, Session(deal("klondike-draw1/24"), [DRAW] * 7))


def test_refusals_double_clicks_and_press_and_hold(open_page):
    page = open_page("#klondike-draw3/24", reduced_motion=False)
    page.wait_for_function("() => !document.getAnimations().length")
    page.evaluate("""() => {
        window.animated = [];
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
            animated.push([this.dataset.card, Object.keys(frames)[0]]);
            return animate.call(this, frames, timing);
        };
    }""")
    card(page, "5C").click()
    assert page.evaluate("() => animated") == [["5C", "transform"]]
    drag(page, *moves("7D-2"))
    assert moves_made(page) == 0

    card(page, "8C").hover()
    page.mouse.down()
    expect(card(page, "8C")).to_have_attribute("data-mark", "selected")
    page.mouse.up()
    expect(card(page, "9H")).to_have_attribute("data-mark", "target")
    card(page, "9H").click()
    assert list(stored_session(page).moves) == moves("8C-2")

    pile(page, "stock").click()
    card(page, "AD").hover()
    mouse, (x, y), now = page.context.new_cdp_session(page), grip(card(page, "AD")), time.time()
    for clicks, kind in product((1, 2), ("mousePressed", "mouseReleased")):
        place = {"x": x, "y": y, "button": "left", "timestamp": now + clicks / 10}
        mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": clicks, **place})
    assert list(stored_session(page).moves) == moves("8C-2 draw AD-F")
    assert ["TS", "transform"] not in page.evaluate("() => animated")


def test_finish_is_offered_blocks_nothing_and_is_one_undo(open_page):
    line = winning_line(KLONDIKE)
    certain = next(
        at for at in range(len(line)) if complete(find_finish(Session(deal(KLONDIKE), line[:at])))
    )
    page = open_page(f"#{KLONDIKE}", storage=stored(KLONDIKE, line[: certain - 1]))
    expect(button(page, "Finish")).to_be_hidden()
    drag(page, line[certain - 1])
    expect(button(page, "Finish")).to_be_visible()
    drag(page, line[certain])
    assert moves_made(page) == certain + 1
    button(page, "Finish").click()
    expect_outcome(page, "won")
    button(page, "Undo").click()
    assert moves_made(page) == certain + 1


def test_a_right_click_a_key_and_a_double_tap_on_the_felt_send_up_all_that_is_safe(open_page):
    page = open_page("#klondike-draw1/1", **PHONE)
    below_the_first_column = middle(pile(page, "1"))[0], middle(pile(page, "1"))[1] + 200
    for gesture in (
        lambda: page.mouse.click(*middle(pile(page, "stock")), button="right"),
        lambda: page.keyboard.press("s"),
        lambda: quick_taps(page, below_the_first_column, below_the_first_column),
    ):
        gesture()
        assert [move.to for move in stored_session(page).moves] == ["F", "F"]
        page.keyboard.press("s")
        expect_notice(page, "Nothing is safe to send up")
        page.keyboard.press("u")
        expect_moves(page, 0)
    quick_taps(page, below_the_first_column)
    expect_moves(page, 0)


def test_the_celebration_comes_after_the_win_is_stored_and_can_be_skipped(open_page):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", PEAKS[:-1]), reduced_motion=False)
    page.clock.install()
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 60)
    click(page, PEAKS[-1])
    assert len(saved_by(page).log.results()) == 1
    page.clock.run_for(1000)
    expect(page.locator("#cheer")).to_be_visible()
    expect(page.locator("#result")).to_be_hidden()
    page.mouse.click(300, 300)
    expect(page.locator("#result").get_by_role("button")).to_have_text(
        ["Review", "Share", "Next deal"]
    )


def test_a_lost_game_says_so_blocks_nothing_and_can_be_restarted(open_page):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", lost_line("tripeaks/1")))
    expect_outcome(page, "lost")
    expect_notice(page, "Not this time")
    button(page, "Undo").click()
    expect_outcome(page, "playing")
    restart(page)
    assert_shows(page, Session(deal("tripeaks/1")))


def test_the_table_fits_at_every_size_and_the_main_buttons_are_on_screen(open_page):
    page = open_page(
        "#klondike-draw3/31999",
        storage=stored("klondike-draw3/31999", winning_line("klondike-draw3/31999")[:110]),
    )
    misfits = """() => [...document.querySelectorAll("#board > .card, #toolbar button, #counters")]
        .filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((element) => element.id || element.textContent)"""
    page_size = "() => [document.body.scrollWidth, document.body.scrollHeight]"
    for link in (None, "tripeaks-open/1"):
        if link:
            go_to(page, link)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(
                "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            )
            assert page.evaluate(misfits) == []
            assert page.evaluate(page_size) == [width, height]
            for name in ("New", "Daily", "Undo", "Hint"):
                expect(button(page, name)).to_be_in_viewport(ratio=1)


def test_hidden_cards_are_not_in_the_page_and_an_open_deal_shows_its_stock(open_page):
    page = open_page("#klondike-draw1/24")
    markup = page.locator("#board").inner_html()
    assert set(re.findall(r'"([2-9TJQKA][CDHS])"', markup)) == {
        "5C",
        "9H",
        "AC",
        "8C",
        "7D",
        "6S",
        "KH",
    }
    button(page, "More").click()
    expect(button(page, "Show the stock’s order")).to_be_hidden()

    go_to(page, "klondike-draw1-open/24")
    assert page.locator("[data-card][data-dimmed]").count() == 21
    button(page, "Stock").click()
    listed = page.locator("#stock-cards .card").evaluate_all(
        "(all) => all.map((one) => one.dataset.face)"
    )
    assert listed == [str(one) for one in deal("klondike-draw1/24").layout[28:]]
