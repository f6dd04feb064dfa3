"""One gesture has one effect: the one that the screen shows."""

import time
from itertools import count

import pytest
from playwright.sync_api import expect

from game.advice import hint
from game.moves import DRAW, Move
from game.session import Session
from tests.browser.player import (
    PHONE,
    button,
    card,
    click,
    expect_moves,
    fingers,
    from_menu,
    go_to,
    grip,
    middle,
    moves_made,
    pile,
    quick_taps,
    stored_session,
)
from tests.games import deal, moves, winning_line
from tests.storage import stored
from tests.tables import tapped

PEAKS = winning_line("tripeaks/1")
COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++, true)"
COUNT_SHAKES = """() => {
    window.shakes = 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) { shakes++; return animate.apply(this, given) };
}"""
VOICE_OVER = """for (const kind of ['pointerdown', 'pointerup', 'click']) {
    const { x, y } = document.querySelector('[data-pile=stock]').getBoundingClientRect();
    card.dispatchEvent(new PointerEvent(kind, { bubbles: true, detail: 1, width: %(size)s,
        height: %(size)s, pointerType: 'touch', clientX: x + 9, clientY: y + 9 }));
}"""
AFTER_A_PAINT = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def tap_at(page, point, seconds):
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": seconds}
        screen.send("Input.dispatchTouchEvent", event)


def line_of(page):
    return list(stored_session(page).moves)


def test_a_double_tap_plays_one_card_and_fast_play_all_counts(open_page):
    page = open_page("#klondike-draw1/1", **PHONE)
    ace = middle(card(page, "AS"))
    quick_taps(page, ace, ace)
    assert line_of(page) == moves("AS-F")
    page.wait_for_timeout(500)
    page.touchscreen.tap(*ace)
    assert line_of(page) == moves("AS-F JS-1")
    quick_taps(page, *[middle(pile(page, "stock"))] * 5)
    expect_moves(page, 7)
    quick_taps(page, *[middle(button(page, "Undo"))] * 3)
    expect_moves(page, 4)

    go_to(page, "tripeaks/1")
    quick_taps(page, *(middle(card(page, move.card)) for move in PEAKS[:3]))
    assert line_of(page) == PEAKS[:3]


def test_a_double_tap_on_a_button_does_not_press_what_comes_up_under_it(open_page):
    storage = stored("tripeaks/1", [DRAW] * 16)
    page = open_page("#tripeaks/1", storage=storage, init_script=COUNT_CLICKS, **PHONE)
    stock = pile(page, "stock").bounding_box()
    button(page, "More").tap()
    row = page.locator("#more").get_by_role("button", name="Stuck?").bounding_box()
    x = stock["x"] + stock["width"] / 2
    over_the_stock = (x, max(row["y"], stock["y"]) + 4)
    assert over_the_stock[1] < min(row["y"] + row["height"], stock["y"] + stock["height"])
    quick_taps(page, over_the_stock, over_the_stock)
    back = middle(button(page, "Back to where I could still win"))
    assert moves_made(page) == 16

    # The solver may answer at any time between the two halves, so they are sent one by one.
    page.evaluate("clicks = 0")
    when = time.time()
    for delay in (0, 0.2):
        tap_at(page, back, when + delay)
        button(page, "Show the solution").wait_for()
    page.wait_for_function("() => clicks === 2")
    assert "From here you can win" in page.locator("#notice").inner_text()
    assert page.locator("dialog[open]").count() == 0


def test_a_tap_on_the_waste_counts_once_there_was_time_to_see_the_card(open_page):
    name, session = next(two_from_the_waste())
    page = open_page(f"#{name}", storage=stored(name, session.moves), **PHONE)
    waste = middle(card(page, session.position.waste[-1]))
    page.evaluate(COUNT_SHAKES)
    quick_taps(page, waste, waste)
    assert (moves_made(page), page.evaluate("shakes")) == (session.cursor + 1, 1)

    button(page, "Undo").tap()
    began = time.time()
    tap_at(page, waste, began)
    expect_moves(page, session.cursor + 1)
    page.evaluate(AFTER_A_PAINT)
    tap_at(page, waste, max(began + 0.43, time.time() + 0.11))
    expect_moves(page, session.cursor + 2)


def two_from_the_waste():
    for number in count(1):
        session = Session(deal(name := f"klondike-draw1/{number}"), [DRAW] * 2)
        played = session.snapshot()
        while played.position.waste:
            if not isinstance(move := tapped(played, played.position.waste[-1]), Move):
                break
            played.play(move)
        else:
            yield name, session


def test_a_double_tap_on_the_companions_pad_presses_one_key(open_page):
    page = open_page("#klondike-draw1/companion", **PHONE)
    seven = middle(button(page, "7"))
    quick_taps(page, seven, seven)
    expect(button(page, "7 of clubs")).to_be_visible()
    assert page.locator("[data-card]").count() == 0
    clubs = middle(button(page, "7 of clubs"))
    quick_taps(page, clubs, clubs)
    expect(card(page, "7C")).to_be_visible()
    expect(button(page, "7")).to_be_visible()

    go_to(page, "tripeaks/companion")
    quick_taps(page, *[middle(button(page, "7"))] * 2)
    expect(page.locator("[data-card]")).to_have_count(2)  # two of a rank, side by side


def test_a_tap_may_slide_and_two_thumbs_may_overlap(open_page):
    page = open_page("#tripeaks/1", **PHONE)
    x, y = middle(card(page, PEAKS[0].card))
    fingers(page, ("touchStart", (x, y)), ("touchMove", (x + 12, y + 14)), ("touchEnd",))
    assert line_of(page) == PEAKS[:1]
    first, second = (middle(card(page, move.card)) for move in PEAKS[1:3])
    steps = (
        ("touchStart", first),
        ("touchStart", first, second),
        ("touchEnd", first),
        ("touchEnd",),
    )
    fingers(page, *steps)
    assert line_of(page) == PEAKS[:3]


def test_a_right_click_in_mid_drag_leaves_no_card_on_the_pointer(open_page):
    page = open_page("#klondike-draw3/24")
    mouse, held = page.mouse, page.locator("[data-held]")
    for release_first in ("left", "right"):
        mouse.move(*grip(card(page, "8C")))
        mouse.down()
        mouse.move(600, 600)
        expect(held).to_have_count(1)
        mouse.down(button="right")
        mouse.move(600, 795)
        for name in sorted(("left", "right"), key=lambda name: name != release_first):
            mouse.up(button=name)
        mouse.move(500, 500)
        assert (held.count(), moves_made(page)) == (0, 0)


def test_a_tap_on_the_hinted_card_makes_the_hints_move(open_page):
    session = Session(deal("klondike-draw1/2"))
    while not (move := hint(session.view()).move).card or tapped(session, move.card) == move:
        session.play(move)
    page = open_page("#klondike-draw1/2", storage=stored("klondike-draw1/2", session.line))
    button(page, "Hint").click()
    expect(card(page, move.card)).to_have_attribute("data-mark", "hint")
    click(page, move)
    assert line_of(page)[-1] == move


@pytest.mark.parametrize(
    "press",
    [
        "card.dispatchEvent(new PointerEvent('click', { bubbles: true, detail: 1 }))",
        VOICE_OVER % {"size": 0},
        VOICE_OVER % {"size": 0.333},
    ],
    ids=["in Firefox", "VoiceOver", "VoiceOver with a size"],
)
def test_a_screen_readers_click_is_a_tap_on_its_target(open_page, press):
    page = open_page("#tripeaks/1")
    click(page, PEAKS[0])
    card(page, PEAKS[1].card).evaluate(f"(card) => {{ {press} }}")
    assert line_of(page) == PEAKS[:2]


def test_the_focus_is_never_dropped_and_a_tap_outside_closes_a_dialog(open_page):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", PEAKS[:-1], deals="any"))
    on_the_table = page.locator("#board > :focus")
    pile(page, "stock").press("p")
    button(page, "Resume").press("Enter")
    expect(on_the_table).to_have_count(1)
    click(page, PEAKS[-1])
    button(page, "Next deal").press("Enter")
    expect(on_the_table).to_have_count(1)

    from_menu(page, "Help")
    assert page.locator("[closedby]").count() == 0  # Safari lacks it
    page.locator("#help-title").click()
    expect(page.locator("#help")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.locator("#help")).to_be_hidden()


def test_a_phone_on_its_side_sees_what_dealing_costs_and_promises(open_page):
    storage = stored("tripeaks/1", PEAKS[:2])
    page = open_page("#tripeaks/1", storage=storage, viewport=(844, 390), touch=True)
    button(page, "New").tap()
    expect(page.get_by_text("a new TriPeaks deal makes it a loss")).to_be_in_viewport(ratio=1)
    button(page, "TriPeaks options").click()
    for shown in (button(page, "Deal"), page.get_by_text("Otherwise it is given up")):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(page.locator("#new-promise")).to_have_text("A way to win it has been found.")
    page.get_by_label("Deal number").fill("7")
    expect(page.locator("#new-promise")).to_contain_text("It may be impossible")
