"""The offline copy, and how a new release replaces it."""

import re

import pytest
from playwright.sync_api import expect

from game.moves import DRAW
from tests.browser.player import button, click, expect_moves, expect_notice, from_menu
from tools.site.assemble import site_files

pytestmark = pytest.mark.chores

LINK = "#klondike-draw3/24"
FILES_STORED = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def next_release():
    return site_files(label="next")


def offline_copy(files, language="en"):
    """The paths that it holds."""
    paths = files.keys() - {"service-worker.js", "preview.png"}
    return {path for path in paths if "language-" not in path or f"-{language}." in path}


def release_of(page):
    return page.locator("meta[name=release]").get_attribute("content")


def face_up(page):
    return page.eval_on_selector_all("[data-card]", "(all) => all.map((c) => c.dataset.card)")


def eventually(page, expression, expected):
    """Playwright's own waits do not await a promise."""
    for _ in range(300):
        if (found := page.evaluate(expression)) == expected:
            break
        page.wait_for_timeout(100)
    assert found == expected


def wait_for_caches(page, names):
    eventually(page, "async () => (await caches.keys()).sort()", sorted(names))


def accept_update(page, wait_ready):
    with page.expect_navigation():
        page.locator("#update-reload").click()
    wait_ready(page)


def test_every_page_opens_offline_also_with_a_query(open_page, server):
    first = open_page(offline=True)
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")
    server.stop()
    again = open_page(f"?from=a-friend{LINK}", beside=first)
    assert face_up(again)
    assert [one.locator("html[data-welcome]").count() for one in (first, again)] == [1, 0]
    for name in ("help", "credits"):
        expect(open_page(f"{name}.html", beside=first).locator("h1")).to_be_visible()


def test_a_first_visit_that_breaks_off_plays_offline_and_is_completed_later(
    open_page, server, site, problems, reload
):
    problems.expect(r"worker\.pack")
    server.files = {path: site[path] for path in site if not path.endswith("worker.pack")}
    page = open_page(LINK, offline=True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    click(page, DRAW)
    reload(page)
    expect_moves(page, 1)
    from_menu(page, "Stats")
    expect(page.locator("dialog#stats")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Hint").click()
    expect_notice(page, "Hints and the coach have not arrived")

    server.files = site
    server.start()
    page.evaluate("() => dispatchEvent(new Event('online'))")
    eventually(page, FILES_STORED, len(offline_copy(site)))
    server.stop()
    button(page, "Hint").click()
    expect_notice(page, re.compile("Put the|Draw from the stock|Send the"))


def test_chromium_finds_the_game_installable(open_page):
    page = open_page(offline=True, on_disk={})
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_new_release_waits_for_the_player(open_page, server, next_release, reload, wait_ready):
    page = open_page(LINK, offline=True)
    old = release_of(page)
    neighbours = ["another site", "fairdeal /another-copy/ 123"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    page.locator("[data-pile=stock]").click(force=True)
    cards = face_up(page)
    expect(page.locator("#update-reload")).to_be_hidden()

    new, server.files = next_release
    server.transfers.clear()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(page.locator("#update-reload")).to_be_visible()
    assert not [path for path, _ in server.transfers if path.startswith("vendor-")]
    reload(page)
    assert release_of(page) == old

    server.stop()  # All of it is here already.
    accept_update(page, wait_ready)
    assert release_of(page) == new
    assert face_up(page) == cards
    wait_for_caches(page, [*neighbours, f"fairdeal /fair-deal/ {new}"])
    expect(page.locator("#update-reload")).to_be_hidden()


@pytest.mark.parametrize("fault", ["missing", "left over from the old release"])
def test_an_update_that_breaks_off_leaves_the_old_release(
    open_page, server, site, next_release, problems, reload, fault
):
    problems.expect("help.html")
    page = open_page(LINK, offline=True)
    old = release_of(page)
    server.files = {**next_release[1], "help.html": site["help.html"]}
    if fault == "missing":
        del server.files["help.html"]
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    server.stop()
    reload(page)
    assert release_of(page) == old
    wait_for_caches(page, [f"fairdeal /fair-deal/ {old}"])
    expect(page.locator("#update-reload")).to_be_hidden()


def test_a_tab_in_mid_game_keeps_its_release_when_another_updates(
    open_page, server, next_release, wait_ready
):
    playing = open_page(LINK, offline=True)
    old = release_of(playing)
    other = open_page("#tripeaks/7", beside=playing)
    new, server.files = next_release
    assert other.evaluate(CHECK_FOR_UPDATE) == "installed"
    accept_update(other, wait_ready)
    server.stop()
    assert (release_of(playing), release_of(other)) == (old, new)

    playing.bring_to_front()
    playing.get_by_role("button", name="Hint", exact=True).click()
    worker_url = (playing.workers or [playing.wait_for_event("worker")])[0].url
    shell = playing.evaluate("async (url) => (await fetch(url)).text()", worker_url)
    assert f"app-{old}/" in shell
    assert playing.evaluate("async (url) => (await fetch(url)).ok", f"app-{old}/python.zip")

    accept_update(playing, wait_ready)
    assert release_of(playing) == new


def test_an_offline_copy_that_a_neighbour_removed_is_made_again(open_page, server, reload):
    page = open_page(offline=True)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    reload(page)
    wait_for_caches(page, [f"fairdeal /fair-deal/ {release_of(page)}"])
    eventually(page, FILES_STORED, len(offline_copy(server.files)))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    reload(page)
    assert face_up(page)


def test_nothing_but_our_own_keys_and_caches_is_touched(open_page, reload):
    page = open_page("help.html", storage={"neighbour": "kept"}, offline=True)
    page.evaluate("async () => (await caches.open('neighbour')).put('./', new Response('kept'))")
    page = open_page(LINK, beside=page, offline=True)
    page.locator("[data-pile=stock]").click(force=True)
    reload(page)  # From the offline copy, and not from the neighbour's page of the same address.

    def not_ours(names):
        return [name for name in page.evaluate(names) if not name.startswith("fairdeal")]

    assert not_ours("Object.keys(localStorage)") == not_ours("caches.keys()") == ["neighbour"]
    assert page.evaluate("localStorage.neighbour") == "kept"
    assert page.evaluate("async () => (await caches.match('./')).text()") == "kept"
    other_tab = open_page("help.html", beside=page)
    assert other_tab.evaluate("indexedDB.databases()") == []
