"""Storage in trouble, two tabs, backups, an exception, and the first frame of a return visit."""

import json

import pytest
from playwright.sync_api import expect

from game.moves import DRAW
from game.session import Session
from tests.browser.player import (
    assert_shows,
    button,
    card,
    click,
    expect_notice,
    expect_outcome,
    from_menu,
    go_to,
    moves_made,
    open_options,
    saved_by,
    stored_items,
)
from tests.games import deal, winning_line
from tests.storage import FakeStorage, stored, tab
from web.saves.envelope import VERSION

pytestmark = pytest.mark.chores

PEAKS = winning_line("tripeaks/1")
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError") } })"""
FILL = """for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`other.${count++}`, "x".repeat(size)) } catch { size >>= 1 } }"""
DEAF = """addEventListener("storage", (event) => event.stopImmediatePropagation())"""


def history():
    storage = FakeStorage(stored("tripeaks/1", PEAKS, theme="dark"))
    tab(storage, "klondike-draw3/9", [DRAW] * 3)
    return storage.items


def lasting(items):
    return {
        key: text for key, text in items.items() if key not in ("fairdeal.scene", "fairdeal.ready")
    }


@pytest.mark.parametrize(
    ("script", "cause"), [(BLOCK, "blocked"), (FILL, "full")], ids=["blocked", "full"]
)
def test_without_storage_the_game_plays_and_says_what_is_not_saved(open_page, script, cause):
    page = open_page("#tripeaks/1", init_script=script)
    click(page, *PEAKS)
    expect_outcome(page, "won")
    expect(page.locator("#storage-banner")).to_contain_text(
        f"storage is {cause}. Not being saved: your game, your results"
    )
    with page.expect_download() as download:
        button(page, "Back up").click()
    assert len(json.loads(download.value.path().read_text())["results"]) == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-5], "cannot be read"),
        (lambda text: text.replace(f'"v":{VERSION}', f'"v":{VERSION + 1}'), "newer version"),
    ],
    ids=["corrupt", "newer"],
)
def test_what_cannot_be_read_is_kept(open_page, spoil, cause):
    spoilt = {key: spoil(text) for key, text in history().items()}
    page = open_page(
        "#tripeaks/1", storage={**spoilt, "fairdeal.scene": "{", "fairdeal.ready": "[1"}
    )
    click(page, *PEAKS)
    expect_outcome(page, "won")
    from_menu(page, "Stats")
    expect(page.locator("#storage-banner")).to_contain_text(cause)
    assert spoilt.items() <= stored_items(page).items()


@pytest.mark.parametrize("script", [None, DEAF], ids=["listening", "frozen"])
def test_two_tabs(open_page, script):
    first = open_page("#tripeaks/1", storage=stored("tripeaks/1", PEAKS[:-5]), init_script=script)
    second = open_page("#tripeaks/1", beside=first)
    click(first, *PEAKS[-5:-2])
    second.wait_for_function(
        "() => Object.values(localStorage).some((text) => text.includes('\"cursor\":45'))"
    )
    if script:
        click(second, DRAW)
    expect(second.locator("#moves")).to_have_text("45")
    assert saved_by(second).games.unfinished.records()[0].cursor == 45

    click(first, *PEAKS[-2:])
    second.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => key.startsWith('fairdeal.game.'))"
    )
    if script:
        click(second, DRAW)
    expect_outcome(second, "won")
    go_to(second, "tripeaks/2")
    click(second, DRAW)
    open_options(second, "TriPeaks")
    second.get_by_role("radio", name="Any shuffle").check()
    button(second, "Deal").click()
    assert [result.won for result in saved_by(second).log.results()] == [True, False]


def test_export_and_import(open_page):
    old = open_page("#tripeaks/5", storage=history())
    from_menu(old, "Settings")
    with old.expect_download() as download:
        button(old, "Save a backup").click()
    exported = download.value.path().read_bytes()

    page = open_page("#tripeaks/5")
    from_menu(page, "Settings")

    def take_in(content, answer, name="backup.json"):
        with page.expect_file_chooser() as chooser:
            button(page, "Load a backup").click()
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})
        expect(page.locator("#data-status")).to_contain_text(answer)

    take_in(b"\xef\xbb\xbf" + exported, "Loaded 1 result and 1 unfinished game.")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.wait_for_function("() => localStorage['fairdeal.puzzles']")  # The coach has seen the game.
    before = lasting(stored_items(page))
    take_in(exported, "Nothing was new")
    take_in(exported[:99], "<img src=x>.json was not loaded", name="<img src=x>.json")
    take_in(exported.replace(b",tripeaks,", b",<img>,"), "Result 1 is damaged")
    take_in(exported + b" " * 10_000_000, "over 10 MB")
    assert page.locator("img").count() == 0
    assert lasting(stored_items(page)) == before
    go_to(page, "klondike-draw3/9")
    assert moves_made(page) == 3


def test_an_exception_during_play_keeps_the_game(open_page, reload, problems):
    problems.expect("Traceback")
    page = open_page("#tripeaks/1")
    page.evaluate("""() => {
        const { setAttribute } = Element.prototype;
        Element.prototype.setAttribute = function () {
            Element.prototype.setAttribute = setAttribute;
            throw new Error("out of ink");
        };
    }""")
    click(page, PEAKS[0])
    expect_notice(page, "Your game is kept")
    click(page, PEAKS[1])
    assert_shows(page, Session(deal("tripeaks/1"), PEAKS[:2]))
    reload(page)
    assert moves_made(page) == 2


def test_a_return_visit_shows_the_table_before_python_and_plays_the_first_tap(
    open_page, wait_ready
):
    page = open_page("#tripeaks/1")
    click(page, *PEAKS[:2])
    page.route("**/python.zip", lambda _: None)  # held until the route is removed
    page.reload(wait_until="commit")
    page.locator("html[data-restored]:not([data-ready])").wait_for()
    assert_shows(page, Session(deal("tripeaks/1"), PEAKS[:2]))
    click(page, PEAKS[2], DRAW)
    expect(page.locator("[data-pressed]")).to_have_attribute("data-card", str(PEAKS[2].card))
    page.unroute("**/python.zip")
    wait_ready(page)
    assert_shows(page, Session(deal("tripeaks/1"), PEAKS[:3]))
    expect(card(page, PEAKS[2].card)).not_to_have_attribute("data-pressed", "")


@pytest.mark.parametrize(("link", "release"), [("#tripeaks/2", None), ("#tripeaks/1", "another")])
def test_the_stored_table_is_skipped_for_another_link_or_release(open_page, link, release):
    page = open_page("#tripeaks/1")
    scene = json.loads(page.wait_for_function("() => localStorage['fairdeal.scene']").json_value())
    scene["release"] = release or scene["release"]
    other = open_page(link, storage={"fairdeal.scene": json.dumps(scene)})
    assert other.locator("html[data-restored]").count() == 0
