"""Does in a page what a player does."""

from playwright.sync_api import expect

from game.klondike.position import FOUNDATION
from game.rules import Tally
from game.session import Session
from game.text.compact import encode_deal
from game.text.links import parse_link
from tests.storage import FakeStorage
from web.clock import today
from web.saves.shelf import Shelf
from web.table.layout import layout_for
from web.table.scene import Room

expect.set_options(timeout=30_000)

PHONE = {"viewport": (390, 844), "touch": True}
SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "More").click()
    page.locator("#more").get_by_role("button", name=name).click()


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def pile(page, name):
    return page.locator(f'[data-pile="{name}"]').first


def grip(locator):
    """A point on the strip that shows of even a covered card."""
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def pressed_for(page, move):
    return card(page, move.card) if move.card else pile(page, "stock")


def click(page, *moves):
    for move in moves:
        page.mouse.click(*grip(pressed_for(page, move)))


def touch(page, *moves):
    for move in moves:
        page.touchscreen.tap(*grip(pressed_for(page, move)))


def drag(page, *moves):
    for move in moves:
        if move.card is None:
            click(page, move)
            continue
        page.mouse.move(*grip(card(page, move.card)))
        page.mouse.down()
        page.mouse.move(*grip(pile(page, move.to or "waste")), steps=2)
        page.mouse.up()


def walk_to(page, name):
    """With the arrow keys alone: round the piles, and up each one that is a column."""
    focused = "() => [document.activeElement.dataset.card, document.activeElement.ariaLabel]"
    wanted = card(page, name).get_attribute("aria-label").partition(", column ")[2][:1]
    for _ in range(40):
        at, label = page.evaluate(focused)
        if at == str(name):
            return
        in_its_column = wanted and f", column {wanted}" in (label or "")
        is_top = ", under" not in (label or "")
        going_up = in_its_column and (is_top or _is_above(page, name, at))
        page.keyboard.press("ArrowUp" if going_up else "ArrowRight")
    raise AssertionError(f"The arrow keys do not reach {name}.")


def _is_above(page, upper, lower):
    return card(page, upper).bounding_box()["y"] < card(page, lower).bounding_box()["y"]


def type_moves(page, *moves):
    for move in moves:
        if move.card:
            walk_to(page, move.card)
        page.keyboard.press(
            ("f" if move.to == FOUNDATION else move.to or "Enter") if move.card else "d"
        )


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


def stored_items(page):
    return page.evaluate("() => ({ ...localStorage })")


def shelf_of(page):
    return Shelf(FakeStorage(stored_items(page)))


def stored_session(page):
    """The engine's own replay of what the page has stored for the game in its address."""
    shelf, deal = shelf_of(page), parse_link(page.url.partition("#")[2], today()).deal
    last = shelf.games.open_last()
    assert encode_deal(last.session.deal) == encode_deal(deal)
    return ((last.counts and shelf.games.open(last.id)) or last).session


def assert_shows(page, session: Session):
    """The page has just these cards face up, each named for the place that the engine gives it."""
    game = session.game
    scene = layout_for(game).scene(game, session.position, Tally(), Room(1000, 800))
    expected = {str(one): sprite.name for one, sprite in scene.sprites.items() if sprite.look}
    shown = page.locator("[data-card]").evaluate_all(
        "(cards) => cards.map((card) => [card.dataset.card, card.ariaLabel ?? ''])"
    )
    assert {name: label.removesuffix(", selected") for name, label in shown} == expected
    assert moves_made(page) == session.cursor
