"""Chromium, made to look like the oldest supported browsers, an older one, or an iPhone."""

import json

import pytest
from playwright.sync_api import expect

from tests.compatibility import features, is_too_new
from tools.site.browsers import oldest_browsers_in_words

pytestmark = pytest.mark.chores

WITHOUT_CSS = """const { supports } = CSS;
    CSS.supports = (...test) => !test[0].includes("%s") && supports(...test);"""
WITHOUT_LOOKBEHIND = """RegExp = new Proxy(RegExp, {
    construct: (Stock, [text, flags]) => new Stock(/\\(\\?<=/.test(text) ? "(" : text, flags) });"""
REMOVE = """for (const [owner, member] of %s) {
    if (!member) delete globalThis[owner];
    else for (const holder of [globalThis[owner], globalThis[owner]?.prototype]) {
        if (holder) Reflect.deleteProperty(holder, member);
    }
}
"""
# Pyodide streams its main module, and compiles small helpers from bytes. 0xfb leads wasm-gc code.
COUNT_HELPER_MODULES = """self.helperModules = 0;
    const { compile, Module } = WebAssembly;
    const count = (bytes) => { helperModules += new Uint8Array(bytes).includes(0xfb); };
    WebAssembly.compile = (bytes) => (count(bytes), compile(bytes));
    WebAssembly.Module = new Proxy(Module, {
        construct: (Stock, [bytes]) => (count(bytes), new Stock(bytes)) });"""
AS_AN_IPAD = """Object.defineProperties(Navigator.prototype, {
    platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });"""
AS_AN_IPADS_WORKER = """Object.defineProperty(WorkerNavigator.prototype, "platform", {
    value: "MacIntel" });"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def newer_built_ins():
    """Each class, or member of one, that one of the oldest browsers lacks."""
    owners = features()["javascript"]["builtins"] | features()["api"]
    for name, owner in owners.items():
        if "__compat" in owner and is_too_new(owner):
            yield name, None
        for member, feature in owner.items():
            if "__compat" in feature and is_too_new(feature):
                yield (member, None) if name == "Window" else (name, member.removesuffix("_static"))


@pytest.mark.parametrize(
    "lack",
    [
        pytest.param(WITHOUT_LOOKBEHIND, id="Safari 16.3"),
        pytest.param(WITHOUT_CSS % "animation-composition", id="Chrome 111"),
        pytest.param(WITHOUT_CSS % ":has", id="Firefox 120"),
        pytest.param("delete window.CSS", id="Internet Explorer"),
    ],
)
def test_an_older_browser_gets_a_plain_message_and_no_download(open_page, server, axe, lack):
    page = open_page(init_script=lack, color_scheme="dark", viewport=(320, 568), wait=False)
    page.wait_for_load_state()
    expect(page.get_by_role("heading")).to_have_text(["This browser is too old for Fair Deal"])
    expect(page.get_by_text(oldest_browsers_in_words())).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.styleSheets.length") == 0
    assert axe(page) == []
    assert not [path for path, _ in server.transfers if path.endswith((".wasm", ".zip"))]


def test_the_game_and_its_worker_need_no_newer_built_in(open_page, server):
    remove = REMOVE % json.dumps(list(newer_built_ins()))
    server.files["worker.js"] = remove.encode() + server.files["worker.js"]
    page = open_page("#klondike-draw3/24", init_script=remove)
    assert page.evaluate("[Promise.withResolvers, document.body.checkVisibility]") == [None, None]
    page.locator("[data-pile=stock]").click(force=True)
    page.get_by_role("button", name="Hint", exact=True).click()
    page.wait_for_selector("[data-mark^=hint]")
    for name in ("new", "daily", "stats", "settings", "more"):
        page.locator(f"[data-command={name}]").first.dispatch_event("click")
        page.wait_for_selector("dialog[open]")
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("user_agent", "disguise", "helpers"),
    [
        pytest.param(IPHONE, "", 0, id="iPhone"),
        pytest.param(None, AS_AN_IPAD, 0, id="iPad"),
        pytest.param(None, "", 2, id="desktop"),
    ],
)
def test_pyodide_keeps_wasm_gc_off_on_ios(open_page, server, user_agent, disguise, helpers):
    """It has crashed Safari there (pyodide#5428). Pyodide 314.0.8 lacks this guard."""
    in_the_worker = (AS_AN_IPADS_WORKER if disguise else "") + COUNT_HELPER_MODULES
    server.files["worker.js"] = in_the_worker.encode() + server.files["worker.js"]
    page = open_page("#golf/1", user_agent=user_agent, init_script=disguise + COUNT_HELPER_MODULES)
    page.get_by_role("button", name="Hint", exact=True).click()
    page.wait_for_selector("[data-mark=hint]")
    assert [one.evaluate("helperModules") for one in (page, *page.workers)] == [helpers] * 2


@pytest.mark.parametrize(
    ("system", "theme", "shown"),
    [
        ("light", "system", "light"),
        ("dark", "system", "dark"),
        ("light", "dark", "dark"),
        ("dark", "light", "light"),
    ],
)
def test_the_rewritten_colours_follow_the_theme(open_page, system, theme, shown):
    page = open_page("help.html", color_scheme=system)
    page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
    paper = {"light": "rgb(251, 245, 233)", "dark": "rgb(27, 35, 32)"}[shown]
    expect(page.locator(".document")).to_have_css("background-color", paper)
