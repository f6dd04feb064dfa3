"""The table in the hand: near misses, notices, and what a move gives back."""

from playwright.sync_api import expect

from game.advice import autoplay
from game.jobs import complete
from game.session import Session
from tests.browser.player import PHONE, button, card, expect_moves, go_to, open_settings, touch
from tests.games import deal, winning_line
from tests.storage import stored

PEAKS = winning_line("tripeaks/1")
LISTEN = """window.pitches = []; window.pulses = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        pitches.push(this.frequency.value);
        start.call(this, when);
    };
    navigator.vibrate = (pattern) => pulses.push(pattern);"""
UNDER_THE_NOTICE = """() => {
    const notice = document.getElementById("notice").getBoundingClientRect();
    return [...document.querySelectorAll("#counters, #board > .card")].filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < notice.right && right > notice.left
            && top < notice.bottom && bottom > notice.top;
    }).map((element) => element.id);
}"""
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"


def test_a_streak_is_heard_felt_and_marked_until_that_is_turned_off(open_page):
    storage = stored("tripeaks/1", PEAKS[:7], sound="on")
    page = open_page("#tripeaks/1", storage=storage, init_script=LISTEN, **PHONE)
    for width, height in ((320, 568), (844, 390), PHONE["viewport"]):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        expect(page.locator("#notice")).to_be_visible()
        assert page.evaluate(UNDER_THE_NOTICE) == []

    box = card(page, PEAKS[7].card).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] + 20)
    expect_moves(page, 8)
    page.wait_for_function("() => pitches.length")
    lower = page.evaluate("() => pitches.splice(0)[0]")
    page.clock.install()
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 60)
    touch(page, PEAKS[8])
    page.clock.run_for(100)
    expect(page.locator(".burst")).to_have_text("New record!")
    expect(page.locator("#longest-name")).to_have_text("Record")
    assert page.evaluate("() => pitches[0]") > lower
    assert page.evaluate("() => [pulses.length, document.getAnimations().length]") == [2, 0]
    page.clock.resume()

    button(page, "Undo").click()
    expect(page.locator("#longest-name")).to_have_text("Longest")
    open_settings(page, "Motion")
    for group in ("Effects", "Sound", "Vibration"):
        page.get_by_role("group", name=group).get_by_role("radio", name="Off").check()
    page.keyboard.press("Escape")
    page.evaluate("() => { pitches.length = pulses.length = 0 }")
    button(page, "Redo").click()
    assert page.locator(".burst").count() == 0
    page.evaluate(SETTLE)
    assert page.evaluate("() => [pitches, pulses]") == [[], []]


def test_firefox_for_android_is_not_offered_vibration(open_page):
    firefox = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
    page = open_page("#golf/1", user_agent=firefox, **PHONE)
    open_settings(page, "Motion")
    expect(page.get_by_role("group", name="Effects")).to_be_visible()
    expect(page.locator("#settings-keys")).to_have_css("display", "none")
    expect(page.get_by_role("group", name="Vibration")).to_be_hidden()


def test_on_a_small_phones_side_a_loss_notice_hides_no_card_and_holds_its_buttons(open_page):
    names, storage = ("pyramid/6", "golf/1", "tripeaks/1", "klondike-draw3/2"), {}
    for name in names:
        complete(autoplay(session := Session(deal(name)), "simple"))
        storage |= stored(name, session.line)
    page = open_page("#golf/2", storage=storage, **PHONE)
    for name in names:
        go_to(page, name)
        expect(button(page, "Back to where I could still win")).to_be_visible()
        for width, height in ((568, 270), (667, 320), (740, 360)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"() => !({UNDER_THE_NOTICE})().length")
            assert page.locator("#notice").evaluate("(it) => it.scrollWidth <= it.clientWidth")
