"""The first visit, and every way that a start is known to fail."""

import io
import re
import threading
import zipfile
from collections import Counter

import pytest
from playwright.sync_api import expect

from game.catalog import FAMILIES
from game.moves import DRAW
from tests.browser.player import button, click, expect_moves
from tests.browser.test_offline import offline_copy
from tools.site.bytecode import archive

pytestmark = pytest.mark.chores

BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}
LOST = "did not arrive"
DAMAGED = "missing or damaged"
# Python's last words reach the console a line at a time.
NO_LIBRARY = (
    r"Failed to import encodings|runtime state: core initialized|No module named 'encodings'"
    r"|^ \(\S+/pyodide.asm.mjs\)|^Current thread 0x|<no Python frame>|^(Uncaught: )?ExitStatus"
)
ABORTED = (
    r"^Aborted\(\)|^Pyodide has suffered a fatal error|^The cause of the fatal error was"
    r"|^(RuntimeError|Uncaught): unreachable"
)
ECHO_WORKER = b"""
import os

def start(post):
    return lambda text: os.abort() if text == "die" else post(text)
"""


def not_found(name):
    """What the browser, and then our loader, say of a file that the host lacks."""
    name = re.escape(name)
    return rf"(status of 404|Failed to fetch dynamically imported module).*{name}|{name}: HTTP 404"


NO_PATCHES = f"{not_found('patches.js')}|{not_found('python.js')}"  # The one imports the other.
# Pyodide may be under way by the time that the page gives up, and then misses the file too.
NO_ZIP = (
    f"{not_found('python.zip')}|python.zip': request failed"
    f"|^Error occurred while installing the standard library|{NO_LIBRARY}"
)


def path_of(server, name):
    (path,) = (path for path in server.files if path.rpartition("/")[2].startswith(name))
    return path


def damage(server, name, fault):
    path = path_of(server, name)
    if broken := fault(server.files.pop(path)):
        server.files[path] = broken


def remove(_content):
    return None


def cut_short(content):
    return content[: len(content) // 2]


def with_module(name, source):
    """A change to python.zip that adds a module, which the packs lack."""

    def change(content):
        with zipfile.ZipFile(io.BytesIO(content)) as whole:
            files = {path: whole.read(path) for path in whole.namelist()}
        return archive(files | {f"{name}.py": source})

    return change


def importing(old, new):
    return lambda content: content.replace(old.encode(), new.encode())


def test_a_first_visit_by_a_link_offers_the_guide_the_win_to_beat_real_progress_and_help(
    open_page, server, wait_ready, axe
):
    release_wasm = threading.Event()
    server.before_answer = lambda path: path.endswith(".wasm") and release_wasm.wait(60)
    library, wasm = (len(server.files[path_of(server, n)]) for n in ("python.zip", "pyodide.asm.w"))
    page = open_page("#klondike-draw3/24/beat/1-134-47-0", wait=False)
    try:
        share = library / (library + wasm)
        page.wait_for_function(
            "(share) => document.querySelector('#loading-bar')?.value === share", arg=share
        )
        expect(page.get_by_role("progressbar", name="Getting the cards ready")).to_be_visible()
        page.get_by_role("button", name="Klondike Show me how to play").click()
        expect(page.locator("[data-guide]")).to_be_visible()
        button(page, "Back").click()
        expect(page.locator("#beat dd:visible")).to_have_text(["2:14", "47"])
        assert axe(page) == []
        page.get_by_role("link", name="Read how to play").click()
        expect(page.locator("dialog#help")).to_be_visible()
    finally:
        release_wasm.set()
    wait_ready(page)
    expect(page.locator("#loading")).to_be_hidden()


NO_PACKS_BEHIND_THE_START = """{
    const { fetch } = window;
    const isHeld = (url) => /\\.pack$/.test(url) && "ready" in document.documentElement.dataset;
    window.fetch = (url, options) => (isHeld(url) ? new Promise(() => {}) : fetch(url, options));
}"""


def test_a_first_visit_takes_input_within_5_mb_and_all_within_6_5_mb(open_page, server, wait_ready):
    server.compress = True
    release_pack = threading.Event()
    is_late = re.compile(r"(?<!/tripeaks)\.pack$").search  # The move must need none of these.
    server.before_answer = lambda path: is_late(path) and release_pack.wait(60)
    try:
        page = open_page(newcomer=True, offline=True, on_disk={}, wait=False)
        page.locator("[data-choose=tripeaks]").click()
        button(page, "Skip").click()
        wait_ready(page)
        click(page, DRAW)
        expect_moves(page, 1)
        assert sum(size for _, size in server.transfers) <= 5_000_000
        button(page, "Hint").click()
    finally:
        release_pack.set()
    page.wait_for_selector("[data-mark=hint]")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert Counter(path for path, _ in server.transfers) == Counter(
        [*offline_copy(server.files), "service-worker.js"]
    )
    assert sum(size for _, size in server.transfers) <= 6_500_000


def test_the_start_waits_for_no_other_game_and_one_opened_early_still_comes(open_page, server):
    others = [path_of(server, f"{name}.pack") for name in FAMILIES if name != "golf"]
    release = threading.Event()
    server.before_answer = lambda path: path in others and release.wait(60)
    try:
        page = open_page("#golf/1", init_script=NO_PACKS_BEHIND_THE_START)
        click(page, DRAW)
        expect_moves(page, 1)
    finally:
        release.set()
    page.evaluate("() => { location.hash = 'freecell/1' }")
    expect(page.locator("[data-card]")).to_have_count(52)


def test_even_without_a_cache_the_start_downloads_the_big_files_once(open_page, server, wait_ready):
    page = open_page("help.html")
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    page.goto(server.url)
    wait_ready(page)
    sent = Counter(path for path, _ in server.transfers)
    assert [sent[path_of(server, name)] for name in ("pyodide.asm.wasm", "python.zip")] == [1, 1]


@pytest.mark.parametrize(
    ("name", "fault", "message", "error"),
    [
        pytest.param("pyodide.asm.wasm", remove, LOST, not_found("asm.wasm"), id="wasm missing"),
        pytest.param(
            "pyodide.asm.wasm", cut_short, DAMAGED, "past end of the", id="wasm cut short"
        ),
        pytest.param("pyodide.asm.mjs", remove, LOST, not_found("asm.mjs"), id="Pyodide missing"),
        pytest.param("core-", remove, LOST, not_found("/core"), id="PyScript missing"),
        pytest.param("error-", remove, DAMAGED, not_found("/error-"), id="its plugin missing"),
        pytest.param("python.js", remove, LOST, not_found("python.js"), id="our loader missing"),
        pytest.param("patches.js", remove, LOST, NO_PATCHES, id="our patches missing"),
        pytest.param("python.zip", remove, LOST, NO_ZIP, id="zip missing"),
        pytest.param("python.zip", cut_short, DAMAGED, NO_LIBRARY, id="zip cut short"),
        pytest.param("tripeaks.pack", remove, LOST, not_found("tripeaks.pack"), id="game missing"),
        pytest.param(
            "index.html",
            importing("web.main", "web.absent"),
            DAMAGED,
            "No module named 'web.absent'",
            id="main missing",
        ),
        pytest.param(
            "index.html",
            importing("start()", "start("),
            DAMAGED,
            "SyntaxError: .* was never closed",
            id="main broken",
        ),
    ],
)
def test_a_failed_start_says_why(open_page, server, problems, name, fault, message, error):
    problems.expect(error)
    damage(server, name, fault)
    page = open_page(wait=False)
    page.wait_for_selector("#loading-failure")
    expect(page.locator("#loading-cause")).to_contain_text(message)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_trying_again_gets_past_a_damaged_file_in_the_browsers_cache(
    open_page, server, site, problems, wait_ready, axe
):
    problems.expect(NO_LIBRARY)
    damage(server, "python.zip", cut_short)
    page = open_page(wait=False)
    page.wait_for_selector("#loading-failure")
    assert axe(page) == []
    server.files = site
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_ready(page)


def test_trying_again_mends_a_damaged_offline_copy(open_page, server, problems, wait_ready):
    problems.expect(NO_LIBRARY)
    page = open_page(offline=True)
    page.evaluate(
        """async (path) => {
            const [name] = await caches.keys();
            await (await caches.open(name)).put(path, new Response("damaged"));
        }""",
        path_of(server, "python.zip"),
    )
    page.reload()
    expect(page.locator("#loading-failure")).to_be_visible(timeout=30_000)  # Over a stored table.
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_ready(page)


def test_even_without_its_first_script_the_page_says_what_to_do(open_page, server, problems):
    problems.expect(not_found("start.js"))
    damage(server, "start.js", remove)
    page = open_page(wait=False)
    expect(page.get_by_text("Check the connection, then reload")).to_be_visible(timeout=30_000)


def test_a_host_that_mislabels_webassembly_still_works(open_page, server):
    server.types[".wasm"] = "application/octet-stream"
    expect(open_page().locator("html")).to_have_attribute("data-outcome", "playing")


def test_the_game_starts_where_site_data_is_blocked(open_page):
    page = open_page(on_disk=BLOCK_SITE_DATA, offline=True, wait=False)
    page.wait_for_selector("html[data-ready][data-outcome=playing]", state="attached")
    assert page.evaluate("() => { try { localStorage } catch (error) { return error.name } }") == (
        "SecurityError"
    )


def test_without_webassembly_the_page_says_so(open_page, problems):
    problems.expect(r"^Error\s+at start \(")
    page = open_page(init_script="delete globalThis.WebAssembly", wait=False)
    page.wait_for_selector("#loading-failure")
    expect(page.locator("#loading-cause")).to_contain_text("WebAssembly")


def test_without_javascript_the_page_says_so_and_links_to_help(open_page):
    page = open_page(java_script_enabled=False, wait=False)
    page.wait_for_load_state()
    assert "needs JavaScript" in page.locator("#loading").inner_text()
    expect(page.locator("#loading-stalled")).to_be_hidden()
    page.get_by_role("link", name="Read how to play").click()
    expect(page.get_by_role("heading", name="Klondike").first).to_be_visible()


@pytest.mark.parametrize(
    ("name", "fault", "error"),
    [
        pytest.param("python.zip", remove, not_found("python.zip"), id="zip missing"),
        pytest.param("python.zip", cut_short, NO_LIBRARY, id="zip cut short"),
        pytest.param("worker.pack", cut_short, "EOFError", id="pack cut short"),
    ],
)
def test_a_worker_that_cannot_start_reports_an_error(
    open_page, server, problems, name, fault, error
):
    problems.expect(error)
    damage(server, name, fault)
    event = open_page("help.html").evaluate("""() => new Promise((resolve) => {
        const worker = new Worker("worker.js", { type: "module" });
        worker.onerror = worker.onmessage = ({ type }) => resolve(type);
    })""")
    assert event == "error"


def test_a_worker_gets_early_messages_in_order_and_reports_its_death(open_page, server, problems):
    problems.expect(ABORTED)
    damage(server, "python.zip", with_module("echo", ECHO_WORKER))
    damage(server, "worker.js", importing('"web.worker.main"', '"echo"'))
    events = open_page("help.html").evaluate("""() => new Promise((resolve) => {
        const worker = new Worker("worker.js", { type: "module" });
        const heard = [];
        worker.onmessage = ({ data }) => heard.push(data) === 2 && worker.postMessage("die");
        worker.onerror = () => resolve([...heard, "error"]);
        worker.postMessage("one");
        worker.postMessage("two");
    })""")
    assert events == ["one", "two", "error"]
