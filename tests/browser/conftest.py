"""Fixtures for tests that drive Chromium against the built site.

    def test_undo(open_page):
        page = open_page("#klondike-draw3/24", viewport=(390, 844), touch=True)

open_page(link="", *, ...) -> Page
    Opens the site in a browser profile of its own, and waits for `html[data-ready]`. The link is
    what follows the site's address: "#tripeaks/7", "help.html".
    viewport=(1280, 800), touch=False, timezone="UTC", color_scheme="light"
    reduced_motion=True   False plays the animations.
    init_script=None      JavaScript to run first in every document, also after a reload.
    storage=None          localStorage items to start with; a reload does not put them back.
    newcomer=False        True gets the welcome, if there is no link and nothing is stored.
    offline=False         True lets the service worker store the site, and waits until it has.
                          Without it, the browser has no service workers, which is quicker.
    wait=True             False returns without waiting for Python.
    beside=None           A page: open another tab of its profile, which keeps its options.
    on_disk=None          Chromium's preferences, or {}: start a browser with a profile on disk,
                          whose cache is big enough for the WebAssembly. Slower.
    Any other keyword goes to Playwright's `new_context`, such as `forced_colors="active"`.

@pytest.mark.chores
    The worker starts by itself, deals ahead, rates games and makes puzzles, as it does in play.
    That is a quarter of a test's time, so without the mark it only answers questions.

reload(page), wait_ready(page)
    Reload and wait for Python; only wait. A start that fails raises at once, with its message.

server
    This test's own `PagesHost`: `url`, `stop()`, `start()`, and `files` to change what it serves.

problems
    A test fails on any console error, uncaught exception, breach of the Content-Security-Policy
    or request to another site, unless it has called `problems.expect(regex)` for it. The regex
    must name that error: one that matches anything is refused.
    `problems.seen` lists them all.

axe(page) -> list[str]
    What axe-core finds against WCAG 2.2 AA and its best practices, a line for each element.

site, browser
    The built files by path, and Chromium; one of each per test process.
"""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tools.site.assemble import site_files
from tools.site.chromium import find_chromium, find_lightest_chromium
from tools.site.npm import NODE_MODULES
from tools.site.pages_host import PagesHost

TIMEOUT_MS = 30_000
NO_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"
# The worker starts at the first question that cannot wait, and the others are left unanswered.
# A sign of life keeps the page from replacing it.
NO_CHORES = """{
    const RealWorker = Worker;
    window.Worker = class extends EventTarget {
        constructor(...given) {
            super();
            this.given = given;
        }
        postMessage(text) {
            const { id, can_wait } = JSON.parse(text);
            if (id && !can_wait) this.real ??= this.start();
            if (!can_wait) this.real?.postMessage(text);
        }
        start() {
            const real = new RealWorker(...this.given);
            real.onerror = (event) => this.onerror(event);
            real.onmessage = ({ data }) => {
                this.signs ??= setInterval(() => this.receive("{}"), 2000);
                this.receive(data);
            };
            return real;
        }
        receive(data) {
            this.onmessage({ data });
            this.dispatchEvent(new MessageEvent("message", { data }));
        }
        terminate() {
            clearInterval(this.signs);
            this.real?.terminate();
        }
    };
}"""
PAST_THE_WELCOME = """try {
    if (!location.hash && !localStorage.length) localStorage["fairdeal.welcome"] = "null";
} catch {}"""
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Content-Security-Policy: ${event.violatedDirective} ${event.blockedURI}`))"""
# Chromium would start a process for each window's address bar.
FEATURES_OFF = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    # This list replaces Playwright's own, so what that turns off has to be named again.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding"
)
# A test's page lives for seconds, too short for optimising its code or tidying its memory to pay.
V8_FLAGS = (
    "--wasm-tiering-budget=2000000000 --no-wasm-inlining --wasm-lazy-validation "
    "--no-turbofan --no-maglev --min-semi-space-size=32 --initial-old-space-size=256"
)
PLAIN = [f"--disable-features={FEATURES_OFF}", "--disable-gpu"]
THRIFT = [*PLAIN, f"--js-flags={V8_FLAGS}"]
# No test looks at pixels. With no memory for them, pages are laid out and animated but not drawn.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Problems:
    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, pattern):
        if re.search(pattern, "") or re.search(pattern, "Uncaught: any other error"):
            raise ValueError(f"{pattern!r} would hide every error; name the one that is expected.")
        self._expected.append(re.compile(pattern))

    def unexpected(self):
        return [text for text in self.seen if not any(p.search(text) for p in self._expected)]

    def watch(self, context, site_url):
        def on_console(message):
            if message.type == "error":
                self.seen.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith((site_url, "data:", "blob:")):
                self.seen.append(f"Outside request: {request.url}")

        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error.message}"))


def pytest_collection_modifyitems(items):
    """The monkeys take longest. Were they last, one core would wait for the other."""
    items.sort(key=lambda item: item.path.name != "test_monkey.py")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fail the test itself, rather than its teardown, and show the console beside any failure."""
    problems = item.funcargs.get("problems", Problems())
    try:
        result = yield
    finally:
        if problems.seen:
            item.add_report_section("call", "browser console", "\n".join(problems.seen))
    if unexpected := problems.unexpected():
        pytest.fail("\n".join(["The page reported:", *unexpected]), pytrace=False)
    return result


@pytest.fixture(scope="session")
def site():
    return site_files()[1]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_lightest_chromium(), args=[*THRIFT, NO_PIXELS]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def server(site):
    with PagesHost(site) as host:
        yield host


@pytest.fixture
def problems():
    return Problems()


@pytest.fixture(scope="session")
def wait_ready():
    def wait(page):
        page.wait_for_selector("html[data-ready], html[data-start=failed]", state="attached")
        failure = page.locator("#loading-failure")
        assert failure.is_hidden(), failure.inner_text()

    return wait


@pytest.fixture(scope="session")
def reload(wait_ready):
    def reload_and_wait(page):
        page.reload()
        wait_ready(page)

    return reload_and_wait


@pytest.fixture
def open_page(browser, server, problems, wait_ready, tmp_path_factory, request):
    contexts = []

    def launch_on_disk(preferences, **options):
        folder = tmp_path_factory.mktemp("profile")
        (folder / "Default").mkdir()
        (folder / "Default" / "Preferences").write_text(json.dumps(preferences))
        return browser.browser_type.launch_persistent_context(
            folder, executable_path=find_chromium(), args=THRIFT, **options
        )

    def new_profile(
        *,
        viewport=(1280, 800),
        touch=False,
        timezone="UTC",
        reduced_motion=True,
        init_script=None,
        storage=None,
        newcomer=False,
        offline=False,
        on_disk=None,
        **options,
    ):
        if storage:
            items = [{"name": name, "value": value} for name, value in storage.items()]
            origin = {"origin": server.url, "localStorage": items}
            options["storage_state"] = {"cookies": [], "origins": [origin]}
        launch = browser.new_context if on_disk is None else partial(launch_on_disk, on_disk)
        context = launch(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            timezone_id=timezone,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            **{"is_mobile": touch, "locale": "en-GB", **options},
        )
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        problems.watch(context, server.url)
        if not newcomer:
            context.add_init_script(PAST_THE_WELCOME)
        if not offline:
            context.add_init_script(NO_SERVICE_WORKERS)
        if not request.node.get_closest_marker("chores"):
            context.add_init_script(NO_CHORES)
        if init_script:
            context.add_init_script(init_script)
        return context

    def open_(link="", *, wait=True, beside=None, **options):
        page = (beside.context if beside else new_profile(**options)).new_page()
        page.goto(server.url + link, wait_until="load" if wait else "commit")
        if wait and not re.match(r"(help|credits)\.html", link):
            wait_ready(page)
            if options.get("offline"):
                page.wait_for_function("() => navigator.serviceWorker.controller")
        return page

    yield open_
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def axe():
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
    options = json.dumps({"runOnly": AXE_TAGS, "resultTypes": ["violations"], "preload": False})

    def findings(page):
        # A feat's words pass in a moment, and are dimmed with the table behind a result.
        page.wait_for_function("() => !document.querySelector('.burst')")
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(source)
        violations = page.evaluate(f"async () => (await axe.run({options})).violations")
        return [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in violations
            for node in rule["nodes"]
        ]

    return findings
