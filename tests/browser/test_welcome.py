"""The first minute: choosing a game, its guide, and the Easy deal that follows."""

import json
import re
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from game.catalog import FAMILIES
from game.moves import DRAW
from tests.browser.player import (
    PHONE,
    SIZES,
    assert_shows,
    button,
    click,
    expect_moves,
    go_to,
    middle,
    stored_items,
    stored_session,
)

PYTHONS_FILES = re.compile(r"/(pyodide|core|python\.zip)")
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError") } })"""
IS_ALL_IN_SIGHT = """(all) => [...document.querySelectorAll(all)]
    .map((node) => node.getBoundingClientRect())
    .every((at) => Math.min(at.x, at.y, innerWidth - at.right, innerHeight - at.bottom) >= 0)"""


@contextmanager
def python_held_back(server):
    release = threading.Event()
    server.before_answer = lambda path: PYTHONS_FILES.search(path) and release.wait(120)
    try:
        yield
    finally:
        release.set()


def choose(page, family):
    page.locator(f"[data-choose={family}]").click()
    expect(page.locator("[data-guide]")).to_be_visible()


def learn_from_help(page, family):
    page.keyboard.press("?")
    page.locator(f"#help details:has([data-learn={family}]) > summary").click()
    page.locator(f"#help [data-learn={family}]").click()


def expect_asked(page, words):
    expect(page.locator("[data-guide]")).to_have_accessible_name(words)


def expect_in_sight_at_every_size(page, selector):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IS_ALL_IN_SIGHT, arg=selector)
    page.set_viewport_size({"width": 390, "height": 844})


def follow_to_the_end(page, press):
    """The number of presses, without that of the last button."""
    for count in range(20):
        if page.locator("[data-guide][data-part=end]").count():
            return count
        press()
    raise AssertionError("The guide does not end.")


def expect_easy_deal(page, rules):
    expect(page).to_have_url(re.compile(rf"#{rules}/\d+$"))
    expect(page.locator("#game-subtitle")).to_contain_text("Easy")
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator("[data-choose], [data-guide]")).to_have_count(0)
    assert_shows(page, stored_session(page))


def test_every_game_is_taught_within_400_kb_and_then_dealt_once_python_is_there(
    open_page, server, wait_ready, axe
):
    server.compress = True
    with python_held_back(server):
        page = open_page(newcomer=True, wait=False, **PHONE)
        expect(page.locator("[data-choose]")).to_have_count(len(FAMILIES))
        assert axe(page) == []
        expect_in_sight_at_every_size(page, "#choose button")
        for family in FAMILIES:
            choose(page, family)
            expect_in_sight_at_every_size(page, "#guide .card, #guide-words")
            assert follow_to_the_end(page, page.locator("[data-guide]").tap) >= 5
            page.go_back()
        choose(page, "golf")
        assert axe(page) == []
        follow_to_the_end(page, lambda: page.keyboard.press("Enter"))
        assert axe(page) == []
        page.keyboard.press("Enter")
        expect(page.get_by_text("Your Easy deal is next.")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_visible()
        assert axe(page) == []
        assert sum(size for _, size in server.transfers) <= 400_000
    wait_ready(page)
    expect_easy_deal(page, "golf")

    link = page.url
    page.goto(server.url)
    wait_ready(page)
    expect(page).to_have_url(link)
    expect(page.locator("[data-choose]")).to_have_count(0)


def test_a_wrong_tap_gets_a_pointer_a_drag_counts_and_a_reload_goes_on(open_page, server):
    def drag_to(x, y):
        page.mouse.move(*middle(page.locator("[data-guide]")))
        page.mouse.down()
        page.mouse.move(x, y, steps=2)
        page.mouse.up()

    with python_held_back(server):
        page = open_page(newcomer=True, wait=False)
        choose(page, "pyramid")
        page.mouse.click(*middle(page.locator("#guide [data-face='7D']")))  # its partner first
        expect_asked(page, "Tap the 6 of diamonds")
        expect(page.locator("#guide-ask [data-card-suit=D]")).to_have_text("6♦\ufe0e")
        page.keyboard.press("Space")
        expect_asked(page, "Tap the king of diamonds")
        expect(page.locator("#guide-speech")).to_contain_text("removed")
        page.keyboard.press("Escape")

        choose(page, "klondike")
        drag_to(640, 780)
        expect(page.locator("#guide-nudge")).to_be_visible()
        expect_asked(page, "Tap the 9 of clubs")
        drag_to(*middle(page.locator("#guide [data-face='TH']")))
        expect_asked(page, "Tap the ace of clubs")
        expect(page.locator("#guide-nudge")).to_be_hidden()
        page.wait_for_timeout(400)  # Sooner, it would be the second half of a double tap.
        page.mouse.click(*middle(page.locator("#guide [data-face='KH']")))
        expect(page.locator("#guide-nudge")).to_be_visible()
        expect(page.locator("#guide-speech")).to_contain_text("Tap the ace of clubs")

    page.reload(wait_until="commit")
    expect_asked(page, "Tap the ace of clubs")
    page.wait_for_selector("html[data-ready]", state="attached")
    page.go_back()
    expect(page.locator("[data-choose=golf]")).to_be_visible()
    expect(page).to_have_url(server.url)


def test_python_starts_behind_the_choice_and_leaves_it_alone(open_page, server, reload):
    page = open_page(newcomer=True)
    page.keyboard.press("d")
    page.keyboard.press("n")
    expect_moves(page, 0)
    expect(page.locator("dialog[open]")).to_have_count(0)
    reload(page)
    choose(page, "tripeaks")
    page.go_back()
    expect(page).to_have_url(server.url)
    choose(page, "pyramid")
    button(page, "Skip").click()
    expect_easy_deal(page, "pyramid")

    # Help has each guide, over the game in hand.
    click(page, DRAW)
    link = page.url
    learn_from_help(page, "klondike")
    expect(page.locator("[data-guide]")).to_be_focused()
    page.keyboard.press("d")
    page.keyboard.press("Escape")
    expect(page.locator("[data-learn=klondike]")).to_be_focused()
    page.keyboard.press("Enter")
    follow_to_the_end(page, page.locator("[data-guide]").click)
    button(page, "Done").click()
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page).to_have_url(link)
    expect_moves(page, 1)
    assert_shows(page, stored_session(page))
    assert page.locator("#help [data-learn]").count() == len(FAMILIES)


def test_skipping_the_choice_deals_the_classic_even_with_no_storage(open_page):
    page = open_page(newcomer=True, init_script=NO_STORAGE, wait=False)
    button(page, "Skip, and just play").click()
    expect(page).to_have_url(re.compile(r"#klondike-draw1/\d+$"))
    expect(page.locator("#game-subtitle")).to_contain_text("Easy")


def test_a_link_that_arrives_goes_past_it(open_page):
    page = open_page(newcomer=True)
    choose(page, "golf")
    go_to(page, "tripeaks/1")
    click(page, DRAW)
    expect_moves(page, 1)
    assert "fairdeal.welcome" not in stored_items(page)


def test_a_scripts_command_goes_past_it(open_page):
    page = open_page(newcomer=True)
    expect(page.locator("[data-choose=golf]")).to_be_visible()
    page.locator("[data-command=stats]").first.dispatch_event("click")
    page.keyboard.press("Escape")
    expect(button(page, "Hint")).to_be_visible()


def test_a_player_of_an_earlier_release_never_sees_it(open_page, server):
    sample = Path(__file__).parents[1] / "web/formats/storage-1.json"
    items = json.loads(sample.read_text("utf-8"))
    stored = {key: one if isinstance(one, str) else json.dumps(one) for key, one in items.items()}
    with python_held_back(server):
        page = open_page(newcomer=True, storage=stored, wait=False)
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator("#choose")).to_be_hidden()


def test_a_failed_start_is_told_and_trying_again_goes_on(open_page, server, site, problems):
    problems.expect(r"status of 404.*asm\.wasm|asm\.wasm: HTTP 404")
    with python_held_back(server):
        server.files = {path: one for path, one in site.items() if not path.endswith(".wasm")}
        page = open_page(newcomer=True, wait=False)
        choose(page, "klondike")
        page.locator("[data-guide]").click()
    expect(page.locator("#loading-cause")).to_be_visible()
    server.files = site
    button(page, "Try again").click()
    expect_asked(page, "Tap the ace of clubs")


def test_without_its_guide_the_game_still_starts(open_page, server, site, problems):
    problems.expect(r"status of 404.*guide\.js")
    server.files = {path: one for path, one in site.items() if not path.endswith("guide.js")}
    page = open_page(newcomer=True)
    learn_from_help(page, "golf")
    expect(page.get_by_text("The guide did not arrive")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    click(page, DRAW)
    expect_moves(page, 1)
