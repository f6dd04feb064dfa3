"""Typing a deal into the page."""

from playwright.sync_api import expect

from game.cards import spell
from game.session import Session
from tests.browser.player import assert_shows, button, open_options
from tests.games import deal
from tests.typed_deals import as_seen, table_lines

KNOWN = deal("klondike-draw1/24")


def open_field(page):
    open_options(page, "Klondike")
    button(page, "Paste cards…").click()
    return page.locator("#own-text")


def test_a_deal_is_typed_across_a_reload_and_played(open_page, reload):
    rows = [" ".join(row) for row in table_lines(KNOWN, "rows")]
    page = open_page("#klondike-draw1/99999999999999999999")
    open_field(page).fill(start := f"{rows[0]}\n{rows[1]}\n1")
    expect(page.locator("#own-reading")).to_have_text("13 of 52 cards.")
    expect(page.locator("#own-error")).to_be_empty()
    assert page.locator("#own .card[data-face]").count() == 13
    reload(page)
    assert page.url.endswith("/99999999999999999999")
    expect(field := open_field(page)).to_have_value(start)

    field.fill(f"Rows: {' '.join(rows)}\nStock: {spell(KNOWN.layout[28:])}")
    expect(page.locator("#own-reading")).to_contain_text("could be typed")
    expect(button(page, "Play")).to_be_hidden()
    page.get_by_label("The table is typed").select_option("rows")
    expect(page.locator("#own-reading")).to_contain_text("Read in rows")
    button(page, "Play").click()
    assert_shows(page, Session(KNOWN))


def test_unknown_cards_open_companion_mode(open_page):
    page = open_page("#tripeaks/1")
    open_field(page).fill("\n".join(map(" ".join, table_lines(as_seen(KNOWN), "columns"))))
    expect(page.locator("#own-status")).to_have_text("45 cards are unknown.")
    expect(button(page, "Solve")).to_be_hidden()
    button(page, "Open in Companion").click()
    expect(page.locator("#companion")).to_be_visible()
    assert "#klondike-draw1/companion/" in page.url
    expect(page.locator("[data-card]")).to_have_count(7)


def test_deep_json_is_refused_also_after_a_reload(open_page, reload):
    page = open_page("#tripeaks/1")
    open_field(page).fill('{"a":' + "[" * 5_000)
    expect(page.locator("#own-error")).to_contain_text("nested more deeply")
    reload(page)
    field = open_field(page)
    expect(page.locator("#own-error")).to_contain_text("nested more deeply")
    field.fill('{"rules": "klondike-draw1", "number": 24}')
    button(page, "Play").click()
    assert_shows(page, Session(KNOWN))
