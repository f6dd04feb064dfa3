"""Every wait can be cancelled, and ends in an answer or in a failure that the player sees."""

import pytest
from playwright.sync_api import expect

from game.cards import spell
from game.catalog import DEFAULT
from game.dealer import spare_numbers
from game.moves import DRAW
from tests.browser.player import (
    button,
    click,
    expect_moves,
    expect_notice,
    from_menu,
    game_tile,
    moves_made,
    open_options,
    saved_by,
)
from tests.games import deal
from tests.storage import stored
from web.saves.envelope import pack
from web.worker.questions import to_text

pytestmark = pytest.mark.chores

NO_SPARES_LEFT = {"fairdeal.ready": pack({"spares": spare_numbers(DEFAULT, None)})}
FAKE_WORKER = """window.asked = [];
    window.Worker = class {
        constructor() { window.worker = this; setTimeout(() => this.begin()) }
        begin() { window.isBroken ? this.crash() : this.reply({}) }
        reply(fields) { this.onmessage?.({ data: JSON.stringify(fields) }) }
        crash() { this.onerror?.(new Event("error")) }
        postMessage(text) {
            asked.push(JSON.parse(text));
            if (window.isFragile) setTimeout(() => this.crash(), 20);
        }
        terminate() {}
    }"""
FIND_DEAL = """(answer) => {
    const { topic, id } = asked.findLast((one) => one.question && !one.can_wait);
    worker.reply({ topic, id, answer });
}"""


def test_a_wait_for_a_deal_takes_no_move_and_its_x_cancels_it(open_page):
    storage = stored("tripeaks/1", [DRAW]) | NO_SPARES_LEFT
    page = open_page("#tripeaks/1", storage=storage, init_script=FAKE_WORKER)
    for cancels in (True, False):
        button(page, "New").click()
        game_tile(page, "TriPeaks").click()
        expect_notice(page, "Finding a winnable deal")
        click(page, DRAW)
        page.keyboard.press("d")
        assert moves_made(page) == 1
        if cancels:
            button(page, "Dismiss").click()
        page.evaluate(FIND_DEAL, to_text(77))
        assert page.url.endswith("#tripeaks/1" if cancels else "#tripeaks/77")
        assert len(saved_by(page).log.results()) == (0 if cancels else 1)


def test_a_failure_of_the_worker_is_told_where_the_player_is_looking(open_page):
    storage = stored("tripeaks/1", [DRAW]) | NO_SPARES_LEFT
    page = open_page("#tripeaks/1", storage=storage, init_script=f"{FAKE_WORKER}; isFragile = true")
    stopped = "That could not be worked out"
    button(page, "Hint").click()
    expect_notice(page, stopped)

    from_menu(page, "Review")
    expect(page.locator("#review-status")).to_contain_text(stopped)
    expect(page.locator("#review-busy")).to_be_hidden()
    button(page, "Back to the game").click()

    open_options(page, "TriPeaks")
    button(page, "Paste cards…").click()
    page.locator("#own-text").fill(spell(deal("tripeaks/2").layout))
    button(page, "Solve").click()
    expect(page.locator("#own-status")).to_contain_text(stopped)
    page.keyboard.press("Escape")

    page.evaluate("() => { isBroken = true }")
    button(page, "Deal").click()
    expect_notice(page, "have not arrived")
    click(page, DRAW)
    expect_moves(page, 2)

    page.evaluate("() => { isBroken = isFragile = false }")
    button(page, "Hint").click()
    from_menu(page, "Stats")
    page.evaluate("() => { isBroken = true; worker.crash() }")
    expect(page.locator("#stats").get_by_role("alert")).to_contain_text("have not arrived")


def test_loss_detection_comes_back_after_the_worker_could_not_start(open_page):
    page = open_page("#klondike-draw3/1", init_script=f"{FAKE_WORKER}; isBroken = true")
    button(page, "Hint").click()
    expect_notice(page, "have not arrived")
    page.clock.install()
    page.evaluate("() => { isBroken = false; asked.length = 0 }")
    page.clock.fast_forward(3600_000)
    click(page, DRAW)
    page.wait_for_function("() => asked.some((one) => one.question?.includes('IsDeadEnd'))")
