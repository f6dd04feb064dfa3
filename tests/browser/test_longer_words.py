"""Every screen on the smallest phone, in a made-up language that is half as long again."""

import re

import pytest

from game.cards import spell
from game.catalog import FAMILIES
from game.daily import FIRST_DAY, daily_deal
from game.moves import DRAW
from game.text.claims import Claim
from game.text.links import Link
from tests.browser.explorer import AT_REST, INIT_SCRIPT
from tests.browser.player import at, click, go_to
from tests.games import deal, proof_of, winning_line
from tests.languages import made_up_catalog
from tests.storage import FakeStorage, stored, tab
from tools.site.guides import guides_json
from tools.site.languages import catalog_file

# The words on screen or for a screen reader; and those that stick out of their box or the screen.
READ_THE_SCREEN = """() => {
    const top = document.elementFromPoint(0, 0)?.closest(":modal") ?? document.body;
    for (const fold of top.querySelectorAll("details")) fold.open = true;
    const [words, cut] = [[document.title], []];
    const shows = (element) => element.checkVisibility({ visibilityProperty: true });
    for (const element of [...top.querySelectorAll("*")].filter(shows)) {
        if (element.closest("[translate=no], svg, noscript, textarea, #language")) continue;
        words.push(element.ariaLabel, element.title, element.placeholder);
        if (element.matches(".spread")) words.push(element.dataset.label);
        for (const node of element.childNodes) {
            if (!(node instanceof Text) || !node.data.trim()) continue;
            words.push(node.data);
            if (element.closest(".unseen, .card, .burst, #cheer")) continue;
            if (element.offsetWidth <= 1) continue; // for a screen reader
            const range = new Range();
            range.selectNode(node);
            if (isCut(element, range.getBoundingClientRect())) cut.push(node.data.trim());
        }
    }
    return [words.filter(Boolean), cut];

    function isCut(element, text) {
        const leaves = (box, start, end, slack) =>
            text[start] < box[start] - slack || text[end] > box[end] + slack;
        let scrolls = false;
        for (let outer = element; outer !== document.body; outer = outer.parentElement) {
            const [style, box] = [getComputedStyle(outer), outer.getBoundingClientRect()];
            if (style.display === "contents") continue;
            const holds = outer.matches("button, label, th, td, li, dialog");
            const isBounded = holds || style.overflowX !== "visible";
            if (isBounded && leaves(box, "left", "right", 1)) return true;
            scrolls ||= /auto|scroll/.test(style.overflowY);
            const clips = outer.matches("button") || style.overflowY !== "visible";
            if (!scrolls && clips && leaves(box, "top", "bottom", 4)) return true;
        }
        const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
        if (leaves(screen, "left", "right", 1)) return true;
        return !scrolls && leaves(screen, "top", "bottom", 4);
    }
}"""
# Intl gives these in the language for which the made-up one stands in.
FROM_THE_BROWSER = re.compile(r"\b(Januar|Mo|Di|Mi|Do|Fr|Sa|So|und)\b")


def screens(page):
    """Brings up each in turn, by no word of any language, and yields its name."""

    def press(selector):
        page.locator(selector).first.dispatch_event("click")
        page.evaluate(AT_REST)

    def run(command):
        press(f"[data-command={command}]")

    def close():
        for _ in range(3):
            page.keyboard.press("Escape")

    yield "the welcome"
    for name in FAMILIES:
        press(f"[data-choose={name}]")
        while page.locator("#guide[data-state=asking]").count():
            yield f"{name}: the guide"
            page.locator("[data-guide]").dispatch_event("click")
        yield f"{name}: the guide's end"
        page.keyboard.press("Escape")

    page.evaluate("(items) => Object.assign(localStorage, items)", a_players_storage())
    go_to(page, f"tripeaks/daily/{FIRST_DAY}/beat/{Claim(2, 90, 45, 7)}")
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    yield "a daily with a win to beat"
    run("hint")
    yield "the question about a star"
    close()
    click(page, proof_of(daily_deal(FAMILIES["tripeaks"].default, FIRST_DAY))[-1])
    page.locator("#result").wait_for()
    yield "the result"
    for command in ("share", "daily", "more", "stats", "settings", "help", "practice", "new"):
        run(command)
        yield command
        close()

    for number, (name, family) in enumerate(FAMILIES.items()):
        go_to(page, f"{max(family.rule_sets, key=lambda game: len(str(game.variant)))}/1")
        yield f"{name}: the longest title"
        go_to(page, f"{family.dailies[-1].game}/daily/{FIRST_DAY.replace(day=2)}")
        yield f"{name}: a daily"
        go_to(page, f"{family.default}/7")
        run("hint")
        yield f"{name}: a hint"
        run("new")
        press(f"#new [data-part=options] >> nth={number}")
        yield f"{name}: its options"
        press("#new-paste")
        page.locator("#own-text").fill(spell(deal(f"{family.default}/1").layout))
        yield f"{name}: pasted cards"
        close()
        for start in ("here", "begin"):
            run("companion")
            press(f"#companion-game [value={name}]")
            yield f"{name}: Companion"
            press(f"#companion-{start}")
            yield f"{name}: Companion, {start}"
            close()

    go_to(page, "tripeaks/1")
    for command in ("pause", "stuck", "watch"):
        close()
        run(command)
        yield command
    press("[data-confirm]")
    yield "the solution"
    for dealt, moves in (
        (deal("tripeaks/3"), (DRAW,) * 16),
        (deal("freecell/1"), winning_line("freecell/1")),
    ):
        close()
        go_to(page, str(Link(dealt, tuple(moves))))
        page.evaluate(AT_REST)
        yield f"{dealt.game}: a review"
        for button in ("#lesson-find", "#lesson-show"):
            if page.locator(button).is_visible():
                press(button)
                yield f"{dealt.game}: {button}"


def a_players_storage():
    storage = FakeStorage(stored("golf/3", [DRAW]))
    daily = daily_deal(FAMILIES["tripeaks"].default, FIRST_DAY)
    tab(storage, "tripeaks-nowrap/24", winning_line("tripeaks-nowrap/24"))
    tab(storage, "tripeaks/2", [DRAW]).give_up()
    tab(storage, daily, proof_of(daily)[:-1])
    return storage.items


@pytest.fixture
def small_phone(open_page, monkeypatch):
    monkeypatch.setattr("web.play.first_game.today", lambda: FIRST_DAY)
    script = f"{at(f'{FIRST_DAY}T12:00:00Z')};{INIT_SCRIPT}"
    return lambda locale: open_page(
        locale=locale, newcomer=True, viewport=(320, 568), touch=True, init_script=script
    )


def test_no_english_is_left_and_nothing_is_cut_off(small_phone, server):
    (path,) = (path for path in server.files if path.endswith("language-de.json"))
    (server.files[path],) = catalog_file(made_up_catalog("de"), guides_json()[1]).values()
    page = small_phone("de-DE")
    english, cut = {}, {}
    for name in screens(page):
        words, too_long = page.evaluate(READ_THE_SCREEN)
        for text in words:
            if re.search("[A-Za-z][a-z]", FROM_THE_BROWSER.sub("", text)):
                english.setdefault(text, name)
        cut |= {text: name for text in too_long if text not in cut}
    assert (english, cut) == ({}, {}), f"English: {english}\nCut off: {cut}"
