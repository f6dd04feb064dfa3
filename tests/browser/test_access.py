"""WCAG 2.2 AA on every screen, and what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from game.cards import spell
from game.moves import DRAW
from game.text.links import Link
from tests.browser.player import (
    ask_for_the_solution,
    button,
    card,
    from_menu,
    go_to,
    moves_made,
    pile,
)
from tests.games import deal, winning_line
from tests.storage import FakeStorage, stored, tab

PEAKS = winning_line("tripeaks/1")
SMALL_CONTROLS = """() =>
    [...document.querySelectorAll("button, input, select, textarea, summary, a")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 120))"""
SIDEWAYS_SCROLL = """() => [...document.querySelectorAll(".panel-body")]
    .filter((panel) => panel.scrollWidth > panel.clientWidth + 1)
    .map((panel) => panel.parentNode.id)"""
RECORD_SPEECH = """() => {
    window.said = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) {
            for (const node of addedNodes) said.push(node.textContent);
        }
    }).observe(document.getElementById("announcer"), { childList: true });
}"""
UNFOLD = "(all) => all.forEach((one) => (one.open = true))"


def screens(page):
    """Brings up each screen in turn, and yields its name."""

    def dialog(name):
        yield name
        page.keyboard.press("Escape")

    yield "Klondike"
    button(page, "New").click()
    yield "New game"
    button(page, "Klondike options").click()
    yield "its options"
    button(page, "Paste cards…").click()
    page.locator("#own-text").fill(spell(deal("klondike-draw3/1").layout))
    yield from dialog("your own deal")
    for _ in ("its options", "New game"):
        page.keyboard.press("Escape")
    for name in ("Daily", "More", "Pause", "Stock"):
        button(page, name).click()
        yield from dialog(name)
    from_menu(page, "Stats")
    page.locator("#stats details").evaluate_all(UNFOLD)
    yield from dialog("Stats")
    from_menu(page, "Settings")
    page.locator("#settings details").evaluate_all(UNFOLD)
    yield from dialog("Settings")
    from_menu(page, "Help")
    page.locator("#help details").evaluate_all(UNFOLD)
    yield from dialog("Help")

    go_to(page, "tripeaks/1")
    button(page, "Hint").click()
    page.locator("[data-mark=hint]").wait_for()
    yield "a hint"
    ask_for_the_solution(page)
    yield "the question before a winning line"
    button(page, "Show it").click()
    page.locator("#watch").wait_for()
    yield from dialog("a winning line")
    card(page, PEAKS[-1].card).click()  # It waits for the table to take back the panel's room.
    yield "the result"
    button(page, "Review").click()
    page.locator(".note .row").first.click()
    page.locator("#review details").evaluate_all(UNFOLD)
    yield "the review"
    go_to(page, str(Link(deal("tripeaks/3"), (DRAW,) * 16)))
    page.locator("#lesson-find").wait_for()
    yield "a lesson"
    page.locator("#lesson-find").click()
    yield from dialog("a try")
    page.keyboard.press("Escape")
    from_menu(page, "Practice")
    yield "Practice"


@pytest.mark.parametrize(
    "options",
    [
        {"color_scheme": "light", "viewport": (320, 568)},
        {"color_scheme": "dark"},
        {"forced_colors": "active", "viewport": (640, 360)},  # 1280x720 at 200% zoom
    ],
    ids=["light on a small phone", "dark", "forced colours at 200%"],
)
def test_every_screen(open_page, axe, options):
    storage = FakeStorage(
        stored("tripeaks-nowrap/24", winning_line("tripeaks-nowrap/24"), light="on")
    )
    tab(storage, "tripeaks/1", PEAKS[:-1])
    tab(storage, "tripeaks/2", [DRAW]).give_up()
    storage.items["fairdeal.game.spoilt"] = "{"
    page = open_page("#klondike-draw3-open/24", storage=storage.items, **options)
    faults = {
        name: [*axe(page), *page.evaluate(SMALL_CONTROLS), *page.evaluate(SIDEWAYS_SCROLL)]
        for name in screens(page)
    }
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_help_is_plain_html_that_needs_no_script(open_page, axe, scheme):
    page = open_page("help.html", color_scheme=scheme, viewport=(320, 568))
    expect(page.locator("script")).to_have_attribute("src", re.compile(r"/language\.js$"))
    for one in (page, open_page("help.html", java_script_enabled=False)):
        for summary in one.locator("summary").all():
            summary.click()
        expect(one.get_by_text("Read the whole table")).to_be_visible()
        expect(one.locator('.example [data-face="JD"]').first).to_be_visible()
    assert axe(page) == []


def test_a_screen_reader_hears_each_move_once_and_never_the_clock(open_page):
    page = open_page("#klondike-draw1/24", storage=stored("tripeaks/1", [], tip_klondike="off"))
    expect(page.locator("#announcer")).to_have_text("Klondike, Draw 1. Deal 24.")
    page.evaluate(RECORD_SPEECH)
    expect(page.get_by_role("img", name="Column 4: 3 covered, 8 of clubs")).to_be_attached()
    steps = [
        lambda: button(page, "ace of clubs, column 3").dispatch_event("click"),
        lambda: card(page, "8C").press("Space"),
        lambda: card(page, "9H").press("Enter"),
        lambda: page.keyboard.press("u"),
        lambda: pile(page, "stock").press("Enter"),
    ]
    for done, step in enumerate(steps, 1):
        step()
        page.wait_for_function("(count) => said.length >= count", arg=done)
    expect(page.locator("#time")).not_to_have_text("0:00")
    assert page.evaluate("() => said") == [
        "Ace of clubs to its foundation. Turned up 9 of spades.",
        "Selected the 8 of clubs. Now choose where it goes.",
        "8 of clubs to column 2. Turned up 5 of spades.",
        "Took back the 8 of clubs.",
        "Drew 10 of clubs.",
    ]
    page.keyboard.press("t")
    expect(page.locator("#announcer")).to_contain_text("Stock, 23 left. 10 of clubs, waste.")


def test_dialogs_return_the_focus_and_shortcuts_work(open_page):
    page = open_page("#tripeaks/1")
    for name in ("New", "Daily", "More"):
        button(page, name).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.keyboard.press("Escape")
        expect(button(page, name)).to_be_focused()
    for name in ("Stats", "Settings"):
        from_menu(page, name)
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        page.keyboard.press("Escape")
        expect(button(page, "More")).to_be_focused()
    from_menu(page, "Help")
    button(page, "Close").click()
    expect(button(page, "More")).to_be_focused()

    counts = []
    for key in ("d", "d", "u", "Control+z", "r", "Control+y"):
        page.keyboard.press(key)
        counts.append(moves_made(page))
    assert counts == [1, 2, 1, 0, 1, 2]
    page.keyboard.press("h")
    expect(page.locator("[data-mark=hint]")).to_be_visible()
    page.keyboard.press("n")
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()


def test_the_titles_are_whole_or_give_way_to_a_notice(open_page, axe):
    page = open_page("#golf/878826122", viewport=(1280, 720))
    titles, notice = page.locator("#titles"), page.locator("#notice")
    expect(notice).to_contain_text("How to play")
    expect(titles).to_have_css("opacity", "1")
    subtitle = page.locator("#game-subtitle")
    box = subtitle.bounding_box()
    assert box["x"] + box["width"] < notice.bounding_box()["x"]
    page.set_viewport_size({"width": 1024, "height": 720})
    expect(titles).to_have_css("opacity", "0")
    assert axe(page) == []
    button(page, "Dismiss").click()
    expect(titles).to_have_css("opacity", "1")
    page.set_viewport_size({"width": 320, "height": 568})
    assert subtitle.evaluate("(words) => words.getClientRects().length") == 1
    assert page.locator("#counters").bounding_box()["y"] < subtitle.bounding_box()["y"]
