"""Back and Escape close what is open, one step at a time, and only then is the site left."""

import pytest
from playwright.sync_api import expect

from game.text.links import Link
from tests.browser.player import (
    PHONE,
    button,
    card,
    expect_moves,
    from_menu,
    go_to,
    open_options,
)
from tests.games import deal, winning_line
from tests.storage import stored

PEAKS = winning_line("tripeaks/1")
WHAT_IS_OPEN = """() => [
    document.documentElement.dataset.side,
    document.querySelector("#companion[data-correcting]") && "correction",
    document.querySelector("#companion[data-step=suits]") && "suits",
    ...[...document.querySelectorAll("dialog[open]")].flatMap((dialog) =>
        "unfolded" in dialog.dataset ? [dialog.id, "options"] : [dialog.id]),
].filter(Boolean).sort().join(" ")"""


def back(page):
    page.evaluate("""() => new Promise((done) => {
        addEventListener("popstate", () => setTimeout(done), { once: true });
        history.back();
    })""")


def escape(page):
    page.keyboard.press("Escape")


def steps_taken(page, step):
    """What is open at first, and after each step until nothing is."""
    seen = [page.evaluate(WHAT_IS_OPEN)]
    while seen[-1] and len(seen) < 9:
        step(page)
        seen.append(page.evaluate(WHAT_IS_OPEN))
    return seen


def expect_to_leave(page):
    page.evaluate("() => history.back()")
    page.wait_for_url("about:blank")


@pytest.mark.parametrize("step", [back, escape])
def test_each_step_closes_the_uppermost_thing_and_the_game_stays(open_page, step):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", PEAKS[:5]), **PHONE)
    from_menu(page, "Settings")
    assert steps_taken(page, step) == ["settings", ""]

    open_options(page, "Golf")
    button(page, "Paste cards…").click()
    assert steps_taken(page, step) == ["new options own", "new options", "new", ""]

    from_menu(page, "Review")
    button(page, "Show the solution").click()
    assert page.evaluate(WHAT_IS_OPEN) == "question review"
    button(page, "Show it").click()
    page.locator("#watch").wait_for()
    page.keyboard.press("?")
    assert steps_taken(page, step) == ["help watch", "watch", "review", ""]
    expect_moves(page, 5)
    assert page.url.endswith("#tripeaks/1")

    go_to(page, "klondike-draw1/companion")
    button(page, "Correct a card").first.click()
    page.locator("#companion-piles button").first.click()
    button(page, "7").click()
    assert steps_taken(page, step) == ["correction suits", "correction", ""]

    go_to(page, "pyramid/1")
    card(page, "QH").tap()
    expect(page.locator("[data-mark=selected]")).to_have_count(1)
    escape(page)
    expect(page.locator("[data-mark=selected]")).to_have_count(0)


def test_what_was_closed_by_its_button_or_a_reload_takes_no_further_back(open_page, reload):
    page = open_page("#tripeaks/1")
    entries = page.evaluate("history.length")
    for _ in range(3):
        from_menu(page, "Stats")
        button(page, "Close").click()
    assert page.evaluate("history.length") == entries + 1

    open_options(page, "Golf")
    page.get_by_label("Deal number").fill("7")
    button(page, "Deal").click()
    from_menu(page, "Settings")
    back(page)  # to an entry that was made for the other game
    assert (page.evaluate(WHAT_IS_OPEN), page.url.partition("#")[2]) == ("", "golf/7")
    from_menu(page, "Settings")
    reload(page)
    expect_to_leave(page)


def test_back_closes_a_replay_and_goes_between_the_links_that_were_opened(open_page):
    page = open_page("#golf/1")
    from_menu(page, "Settings")
    go_to(page, str(Link(deal("tripeaks/1"), tuple(PEAKS[:3]))))
    assert steps_taken(page, back) == ["review", ""]
    assert page.url.endswith("#golf/1")
    go_to(page, "pyramid/1")
    back(page)
    expect(page.locator("#game-title")).to_have_text("Golf")
    page.go_forward()
    expect(page.locator("#game-title")).to_have_text("Pyramid")


def test_androids_back_folds_the_options_before_it_closes_the_dialog(open_page):
    page = open_page("#tripeaks/1", **PHONE)
    open_options(page, "Golf")
    request = "() => document.getElementById('new').requestClose()"
    assert steps_taken(page, lambda page: page.evaluate(request)) == ["new options", "new", ""]
