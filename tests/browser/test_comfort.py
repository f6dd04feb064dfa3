"""Statistics, settings, pause, and the first-time tip."""

import re

import pytest
from playwright.sync_api import expect

from game.moves import DRAW
from game.results.result import LOST
from tests.browser.player import (
    button,
    card,
    click,
    expect_notice,
    from_menu,
    go_to,
    moves_made,
    saved_by,
)
from tests.games import moves, winning_line
from tests.results import result
from tests.storage import stored
from web.saves.logs import ResultsLog

INK = r"(card) => getComputedStyle(card).color.match(/\d+/g).map(Number)"
COUNT_RUSTLES = """window.rustles = 0;
    const source = AudioBufferSourceNode.prototype, { start } = source;
    source.start = function (...given) { rustles++; start.apply(this, given) }"""


def with_results(items, results):
    return items | {f"fairdeal.{key}": text for key, text in ResultsLog.in_chunks(results).items()}


def figure(page, name):
    return page.locator("#stats dl > div", has=page.get_by_text(name, exact=True)).locator("dd")


def seconds_shown(page):
    minutes, seconds = page.locator("#time").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


@pytest.mark.chores
def test_statistics_recent_games_and_reset(open_page):
    earlier = [result(10, LOST), result(11, longest=14), result(12, rules="klondike-draw1")]
    storage = with_results(stored("tripeaks/1", winning_line("tripeaks/1")), earlier)
    page = open_page("#tripeaks/2", storage=storage)
    from_menu(page, "Stats")
    expect(page.locator("[data-total]")).to_have_text(["4", "3"])
    expect(page.locator("#stats-games span")).to_have_text(["TriPeaks", "Klondike"])
    expect(page.locator("#rating-chart")).to_be_visible()
    expect(figure(page, "Games")).to_be_hidden()
    page.get_by_text("TriPeaks: wins and records").click()
    expect(page.locator("#stats")).not_to_contain_text("Best score")  # it was never on show
    for name, value in {"Games": "3", "Win rate": "67%", "Longest streak": "14"}.items():
        expect(figure(page, name)).to_have_text(value)
    expect(page.locator('h3:text("Wins only") + dl')).to_contain_text("Typical time")
    page.locator("#stats-games button", has_text="Klondike").click()
    expect(figure(page, "Games")).to_have_text("1")
    expect(page.locator("#rating-basis")).to_have_text("No rating in this game yet.")

    page.get_by_text("Review a recent game").click()
    page.get_by_role("button", name=re.compile("Deal 1 · 47 moves.*Won")).click()
    expect(page.get_by_role("heading", name="Coach review")).to_be_visible()
    button(page, "Back to the game").click()
    assert page.url.endswith("#tripeaks/2")

    from_menu(page, "Stats")
    button(page, "Reset all stats…").click()
    button(page, "Keep them").click()
    assert len(saved_by(page).log.results()) == 4
    button(page, "Reset all stats…").click()
    button(page, "Delete").click()
    expect(figure(page, "Games in all")).to_have_text("0")
    assert saved_by(page).log.results() == []


def test_settings_take_effect_at_once_and_last(open_page, reload):
    page = open_page("#klondike-draw3/24", init_script=COUNT_RUSTLES)
    expect_notice(page, "How to play")
    click(page, DRAW)

    def looks():
        style = "(element, name) => getComputedStyle(element)[name]"
        return {
            "felt": page.locator("body").evaluate(style, "backgroundImage"),
            "paper": page.locator("#notice").evaluate(style, "backgroundColor"),
            "back": card(page, "5C").evaluate(
                "(card) => getComputedStyle(card, '::before').background"
            ),
            "diamonds": card(page, "7D").evaluate(style, "color"),
            "face": card(page, "7D").get_attribute("data-look"),
            "hand": page.locator("html").get_attribute("data-left-handed"),
            "clock": page.locator("#time").is_visible(),
            "score": page.locator("#score").is_visible(),
        }

    before = looks()
    assert page.evaluate("() => rustles") == 0
    from_menu(page, "Settings")
    for name in ("Dark", "Wine", "Teal", "Large", "Quiet"):
        page.get_by_role("radio", name=name, exact=True).check()
    table, panel = (page.locator(one).bounding_box() for one in ("#table", "#settings"))
    assert table["width"] > 600
    assert table["x"] + table["width"] <= panel["x"]
    page.locator("#settings summary").evaluate_all("(all) => all.forEach((one) => one.click())")
    for name in ("Four colours", "Left-handed", "Show the clock", "Show the score", "Send safe"):
        page.get_by_role("checkbox", name=name).click()
    page.keyboard.press("Escape")
    after = looks()
    assert [name for name in before if before[name] == after[name]] == []
    reload(page)
    assert looks() == after
    inks = [card(page, name).evaluate(INK) for name in ("7D", "9H", "5C", "6S")]
    assert len(set(map(tuple, inks))) == 4
    assert [red > 150 > blue for red, _, blue in inks] == [True, True, False, False]  # warm, dark

    click(page, DRAW)
    page.wait_for_function("() => rustles")
    assert moves_made(page) == 3  # the ace of clubs went up by itself
    click(page, *moves("8C-2"))
    expect(page.locator("#notice")).to_be_hidden()


def test_scoring_schemes(open_page):
    vegas = result(1, LOST, rules="klondike-draw1-1pass", scheme="vegas", score=-30)
    chosen = stored(
        "tripeaks/1", [], scoring_klondike="vegas", scoring_tripeaks="streaks", carry="on"
    )
    page = open_page("#tripeaks/1", storage=with_results(chosen, [vegas]))
    click(page, *moves("3C 4C 5C"))
    expect(page.locator("#counters dd")).to_contain_text(["3", "3", "3", "6"])
    expect(page.locator(".caption", has_text="Streak 3")).to_be_visible()
    click(page, DRAW)
    expect(page.locator("#points-lost")).to_have_text("−5 for drawing")
    for link, figures in (("draw1-1pass/24", ["−$47", "−$77"]), ("draw1/24", ["15", ""])):
        go_to(page, f"klondike-{link}")
        click(page, *moves("AC-F"))
        expect(page.locator("#score, #total")).to_have_text(figures)


def test_pause_hides_and_locks_the_table_and_a_hidden_tab_stops_the_clock(open_page):
    page = open_page("#tripeaks/1")
    page.clock.install()
    click(page, DRAW)
    page.clock.run_for(100_000)
    button(page, "Pause").click()
    expect(card(page, "3C")).to_be_hidden()
    page.keyboard.press("d")
    page.clock.fast_forward(1000_000)
    button(page, "Resume").click()
    expect(card(page, "3C")).to_be_visible()

    show = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(show, True)
    page.clock.fast_forward(1000_000)
    page.evaluate(show, False)
    page.clock.run_for(100_000)
    assert moves_made(page) == 1
    assert 199 <= seconds_shown(page) < 1000
