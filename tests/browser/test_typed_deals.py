"""Typing a deal into the page."""

from playwright.sync_api import expect

from game.cards import spell
from game.session import Session
from game.text.links import Link
from tests.browser.player import assert_shows, button, open_options, saved_by
from tests.games import deal, moves
from tests.storage import stored
from tests.typed_deals import as_seen, table_lines

KNOWN = deal("klondike-draw1/24")


def open_field(page, game="Klondike"):
    open_options(page, game)
    button(page, "Paste cards…").click()
    return page.locator("#own-text")


def test_a_deal_is_typed_across_a_reload_and_played(open_page, reload):
    rows = [" ".join(row) for row in table_lines(KNOWN, "rows")]
    page = open_page("#klondike-draw1/99999999999999999999")
    open_field(page).fill(start := f"{rows[0]}\n{rows[1]}\n1")
    expect(page.locator("#own-reading")).to_contain_text("13 of 52 cards. The table has 13")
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


def test_the_chosen_orders_outlast_edits_and_a_reload_but_not_a_new_deal(open_page, reload):
    def upside_down(golf):
        rows = map(" ".join, table_lines(golf, "rows")[::-1])
        return "\n".join([*rows, spell(golf.layout[:34:-1])])

    golf = deal("golf/24")
    page = open_page("#golf/1")
    reading = page.locator("#own-reading")
    (field := open_field(page, "Golf")).fill(upside_down(golf))
    page.get_by_label("The table is typed").select_option("rows-from-bottom")
    button(page, "Reverse the stock").click()
    field.press("Control+End")
    field.press("Backspace")
    field.press("Backspace")
    expect(reading).to_contain_text("51 of 52 cards")
    field.fill(upside_down(deal("golf/25")))
    expect(reading).to_contain_text(
        "as it lies on the table. The stock is read with its top card f"
    )
    field.fill(f"# mine\n{upside_down(golf).lower()}")
    expect(reading).to_contain_text("from the bottom. The stock is read with its top card last")

    reload(page)
    open_field(page, "Golf")
    button(page, "Solve").click()
    expect(page.locator("#own-status")).to_contain_text("In this Golf, kings and aces connect.")
    button(page, "Play").click()
    assert_shows(page, Session(golf))


def test_a_pasted_link_opens_as_it_would_from_the_address(open_page):
    page = open_page("#golf/1")
    message = "Fair Deal daily · 1 March\nTriPeaks ⭐⭐\n2:31 · 48 moves\nhttps://example.org/#"
    open_field(page).fill(f"{message}tripeaks/daily/2026-03-01")
    expect(page.locator("#own-reading")).to_contain_text("A link to the daily deal")
    expect(page.locator("#own .card[data-face]")).to_have_count(11)  # no hidden card
    button(page, "Play").click()
    page.wait_for_url("**/#tripeaks/daily/2026-03-01")

    open_field(page).fill("#tripeaks/companion")
    button(page, "Open in Companion").click()
    expect(page.locator("#companion")).to_be_visible()

    replay = Link(deal("tripeaks/1"), moves("3C 4C"))
    page.evaluate("() => { location.hash = 'golf/1' }")
    open_field(page).fill(f"See (https://example.org/#{replay}).")
    button(page, "Open the replay").click()
    page.wait_for_url(f"**/#{replay}")
    expect(page.locator("#own")).to_be_hidden()


def test_a_table_is_copied_without_its_hidden_cards_and_pasted_back(open_page):
    table = Session(KNOWN, moves("AC-F draw"))
    keep_the_copy = "() => { navigator.clipboard.writeText = async (it) => { window.copied = it } }"
    storage = stored("klondike-draw1/24", table.moves)
    page = open_page("#klondike-draw1/24", storage=storage)
    page.evaluate(keep_the_copy)
    field = open_field(page, "Golf")
    button(page, "Copy my current table").click()
    expect(page.locator("#own-reading")).to_contain_text("Your table is copied")
    text = page.evaluate("copied")
    assert [card for card in table.view().unseen if str(card) in text] == []

    field.fill(text)
    expect(page.locator("#own-stock-title")).to_have_text("Stock: 23 cards")
    button(page, "Open in Companion").click()
    expect(button(page, "Play it")).to_be_enabled()
    shown = page.locator("[data-card]").evaluate_all("(all) => all.map((one) => one.dataset.card)")
    assert sorted(shown) == sorted(map(str, table.game.showing(table.position)))
    saved = saved_by(page)
    assert (len(saved.games.going_on()), saved.log.results()) == (2, [])
