"""Which language the page takes, what it downloads for that, and changing it in mid-game."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from game.cards import DECK
from game.moves import DRAW
from game.phrase import say, speaking
from tests.browser.player import click, expect_moves, without_emoji
from tests.browser.test_offline import (
    CHECK_FOR_UPDATE,
    FILES_STORED,
    accept_update,
    eventually,
    offline_copy,
)
from tests.browser.test_start import BLOCK_SITE_DATA
from tools.site.assemble import site_files
from tools.site.languages import catalogs

LINK = "#tripeaks/daily/2026-03-01"


def words(tag, text, context=""):
    (catalog,) = (one for one in catalogs() if one.tag == tag)
    return catalog.language.text(text, context)


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("#hint")).to_have_text(
        words(tag, "Hint", "toolbar") if tag != "en" else "Hint"
    )


def languages_sent(server):
    return {
        path.rpartition("language-")[2].partition(".")[0]
        for path, _ in server.transfers
        if "language-" in path
    }


def run(page, command):
    page.locator(f"[data-command={command}]").first.dispatch_event("click")


def choose(page, wait_ready, tag):
    with page.expect_navigation():
        page.locator("#language").select_option(tag)
    wait_ready(page)


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [
        (["es-MX", "en"], "es"),
        (["pt-PT"], "pt-BR"),
        (["ja", "fr-CA", "en"], "fr"),
        (["en-US", "de"], "en"),
        (["ja"], "en"),
    ],
)
def test_a_page_without_python_follows_the_browser(open_page, server, wishes, tag):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(wishes)} }})"
    page = open_page("help.html", init_script=script)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("h2").first).to_have_text("Help" if tag == "en" else words(tag, "Help"))
    assert languages_sent(server) == {tag} - {"en"}


def test_a_catalog_that_does_not_come_leaves_the_page_english(open_page, server, problems):
    problems.expect(r"language-de\.json")
    server.files = {path: file for path, file in server.files.items() if "language-" not in path}
    page = open_page("help.html", locale="de-DE")
    expect(page.locator("html:not([data-translating])")).to_have_attribute("lang", "en")
    expect(page.locator("h2").first).to_have_text("Help")


def test_a_translation_is_never_markup(open_page, server):
    (path,) = (path for path in server.files if path.endswith("language-de.json"))
    server.files[path] = json.dumps({"texts": {"Help": ["<img src=x><7>Hilfe</7>"]}}).encode()
    page = open_page("help.html", locale="de-DE")
    expect(page.locator("h2").first).to_have_text("<img src=x><7>Hilfe</7>")


def test_the_welcome_and_its_guide_are_translated_without_python(open_page, server):
    server.files["index.html"] = server.files["index.html"].replace(
        b"from web.main import start; start()", b""
    )
    page = open_page(locale="fr-FR", newcomer=True, wait=False)
    page.locator("[data-choose=klondike]").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    (catalog,) = (one for one in catalogs() if one.tag == "fr")
    with speaking(catalog.language):
        asks = {without_emoji(str(say("Tap the {card}", card=card))) for card in DECK}
    assert page.locator("#guide-ask").inner_text() in asks
    manifest = page.evaluate(
        "async () => (await fetch(document.querySelector('link[rel=manifest]').href)).json()"
    )
    assert (manifest["lang"], manifest["start_url"]) == ("fr", "./")


def test_a_choice_keeps_the_game_and_lasts_offline_and_through_an_update(
    open_page, server, wait_ready, problems
):
    page = open_page(LINK, offline=True, locale="en-US")
    expect(page.locator("#game-subtitle")).to_contain_text("March 1")
    click(page, DRAW)
    run(page, "settings")
    choose(page, wait_ready, "de")
    expect_language(page, "de")
    expect_moves(page, 1)
    expect(page.locator("#game-subtitle")).to_contain_text("1. März")
    expect(page.locator("#language-remark")).to_be_visible()
    assert page.url == server.url + LINK
    eventually(page, FILES_STORED, len(offline_copy(server.files, "de")))

    server.files = site_files(label="next")[1]
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    page.keyboard.press("Escape")
    accept_update(page, wait_ready)
    expect_language(page, "de")
    assert languages_sent(server) == {"de"}

    problems.expect(r"language-es\.json")
    run(page, "settings")
    page.locator("#language").select_option("es")
    refusal = words("de", "That language has not arrived. Try again when you are online.")
    expect(page.locator("#language-remark")).to_have_text(refusal)
    expect(page.locator("#language")).to_have_value("de")


def test_a_choice_keeps_the_game_where_nothing_can_be_stored(open_page, wait_ready):
    page = open_page(LINK, on_disk=BLOCK_SITE_DATA)
    click(page, DRAW, DRAW)
    run(page, "settings")
    choose(page, wait_ready, "es")
    expect_language(page, "es")
    expect_moves(page, 2)
    expect(page.locator("#language")).to_have_value("es")


def test_the_week_and_the_numbers_are_the_browsers(open_page):
    page = open_page(
        "#klondike-draw3-3pass/1",
        locale="pt-BR",
        storage={"fairdeal.settings": '{"v":2,"scoring-klondike":"vegas"}'},
    )
    expect(page.locator("[data-counter=score]")).to_have_text("−$ 52")
    run(page, "daily")
    expect(page.locator("#daily-weekdays i").first).to_have_text("dom.")
    first = page.locator("#daily-calendar button").first
    day = datetime.date.fromisoformat(first.get_attribute("data-value"))
    expect(first).to_have_css("grid-column-start", str(day.isoweekday() % 7 + 1))
