"""Does in a page what a player does."""

import json
import re
import time

from playwright.sync_api import expect

from game.cards import DealtCard
from game.moves import FOUNDATION
from game.session import Session
from game.text.links import encode_deal, parse_link
from tests.storage import FakeStorage, saved_in
from web.play.clock import today
from web.play.first_game import opening
from web.scene import Room
from web.table.scene_builder import scene_of

expect.set_options(timeout=30_000)

PHONE = {"viewport": (390, 844), "touch": True}
SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]


def at(instant):
    """An init script: the date stands still at `window.now`, and timers run as usual."""
    return f"""window.now = Date.parse({json.dumps(instant)});
        window.Date = class extends Date {{
            constructor(...given) {{ super(...(given.length ? given : [now])) }}
            static now() {{ return now }}
        }}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "More").click()
    page.locator("#more").get_by_role("button", name=name).click()


def restart(page):
    button(page, "New").click()
    page.locator("#new").get_by_role("button", name="Restart").click()


def ask_for_the_solution(page):
    from_menu(page, "Stuck?")
    button(page, "Show the solution").click()


def open_settings(page, section):
    from_menu(page, "Settings")
    page.locator("#settings summary", has_text=section).click()


def game_tile(page, title):
    """In New game: the picture that deals the game."""
    return page.locator("#new [data-part=deal]").filter(has_text=title)


def open_options(page, title):
    button(page, "New").click()
    button(page, f"{title} options").click()


def card(page, name):
    """One that has twins is found by its dealt place."""
    if isinstance(name, DealtCard):
        return page.locator(f'#card-{name.place}[data-card="{name}"]')
    return page.locator(f'[data-card="{name}"]')


def pile(page, name):
    return page.locator(f'[data-pile="{name}"]').first


def grip(locator):
    """A point on the strip that shows of even a covered card."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def pressed_for(page, move):
    if move.card:
        return card(page, move.card)
    return (
        page.locator("[data-draw]") if page.locator("[data-draw]").count() else pile(page, "stock")
    )


def _presses(page, moves):
    """A pair takes two."""
    for move in moves:
        yield grip(pressed_for(page, move))
        yield from (grip(card(page, other)) for other in move.cards[1:])


def click(page, *moves):
    for point in _presses(page, moves):
        page.mouse.click(*point)


def touch(page, *moves):
    for point in _presses(page, moves):
        page.touchscreen.tap(*point)


def fingers(page, *steps):
    """Each step is `touchStart`, `touchMove` or `touchEnd`, and its points. They are 50 ms apart
    by their time stamps, however slow the machine is."""
    screen, began = page.context.new_cdp_session(page), time.time()
    for order, (kind, *points) in enumerate(steps):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": began + order / 20}
        screen.send("Input.dispatchTouchEvent", event)
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def quick_taps(page, *points):
    fingers(page, *(step for at in points for step in (("touchStart", at), ("touchEnd",))))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, *moves):
    for move in moves:
        if move.card is None:
            click(page, move)
            continue
        page.mouse.move(*grip(card(page, move.card)))
        page.mouse.down()
        target = card(page, move.to) if move.cards[1:] else pile(page, move.to or "waste")
        page.mouse.move(*grip(target), steps=2)
        page.mouse.up()


def walk_to(page, name):
    """With the arrow keys alone: round the piles, and up each one that is a column."""
    focused = "() => [document.activeElement.id, document.activeElement.ariaLabel ?? '']"
    wanted = card(page, name)
    node, column = wanted.get_attribute("id"), _column_in(wanted.get_attribute("aria-label"))
    for _ in range(40):
        at, label = page.evaluate(focused)
        if at == node:
            return
        in_its_column = column and _column_in(label) == column
        is_top = ", under" not in label
        going_up = in_its_column and (is_top or _is_above(wanted, page.locator(f"#{at}")))
        page.keyboard.press("ArrowUp" if going_up else "ArrowRight")
    raise AssertionError(f"The arrow keys do not reach {name}.")


def _column_in(label):
    return label.partition(", column ")[2].partition(",")[0]


def _is_above(upper, lower):
    return upper.bounding_box()["y"] < lower.bounding_box()["y"]


def type_moves(page, *moves):
    for move in moves:
        if move.card:
            walk_to(page, move.card)
        keys = {FOUNDATION: "f", "10": "0", "": "Enter"}
        page.keyboard.press(keys.get(move.to, move.to) if move.card else "d")


def show_the_line(page):
    ask_for_the_solution(page)
    button(page, "Show it").click()
    page.locator("#watch").wait_for()


def without_emoji(text):
    return re.sub("[♣♦♥♠]", "\\g<0>\ufe0e", text)


def go_to(page, link):
    """As when a link is pasted into the address bar of an open tab."""
    page.evaluate(
        """(link) => new Promise((done) => {
            addEventListener("hashchange", () => setTimeout(done), { once: true });
            location.hash = link;
        })""",
        link,
    )


def expect_outcome(page, outcome):
    expect(page.locator("html")).to_have_attribute("data-outcome", outcome)


def expect_notice(page, text):
    expect(page.locator("#notice")).to_contain_text(text)


def moves_made(page):
    return int(page.locator("#moves").inner_text())


def expect_moves(page, count):
    expect(page.locator("[data-counter=moves]")).to_have_text(str(count))


def stored_items(page):
    return page.evaluate("() => ({ ...localStorage })")


def saved_by(page):
    return saved_in(FakeStorage(stored_items(page)))


def stored_session(page):
    """The engine's own replay of what the page has stored for the game in its address."""
    address = page.url.partition("#")[2]
    this_tab = FakeStorage(page.evaluate("() => ({ ...sessionStorage })"))
    saved = saved_in(FakeStorage(stored_items(page)), this_tab)
    assert saved.games.last_on_table().deal == encode_deal(parse_link(address, today()).deal)
    return opening(saved, address, reloaded=True).in_hand.session


def assert_shows(page, session: Session):
    """The page has just these cards face up, each named for the place that the engine gives it."""
    scene = scene_of(session.view(), session.tally, Room(1000, 800))
    expected = {
        (f"card-{spot.number}", str(one.card)): str(one.name)
        for spot, one in scene.sprites.items()
        if one.look
    }
    shown = page.locator("[data-card]").evaluate_all(
        "(cards) => cards.map((card) => [card.id, card.dataset.card, card.ariaLabel ?? ''])"
    )
    named = {(node, face): label.removesuffix(", selected") for node, face, label in shown}
    assert named == expected, (page.url, named.items() ^ expected.items())
    assert moves_made(page) == session.cursor
