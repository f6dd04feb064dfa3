"""Companion mode in the page: the pad, typing, corrections, a reload, the proof and the coach."""

import re

from playwright.sync_api import expect

from game.moves import DRAW
from game.phrase import say
from game.text.links import link_to
from tests.browser.player import (
    PHONE,
    button,
    expect_moves,
    expect_notice,
    expect_outcome,
    go_to,
    pile,
    restart,
    saved_by,
)
from tests.browser.test_access import RECORD_SPEECH, SMALL_CONTROLS
from tests.companion import followed
from tests.games import deal, winning_line

SUIT = re.compile("[♣♦♥♠]|clubs|diamonds|hearts|spades")


def key(page, name):
    return page.locator("#companion").get_by_role("button", name=name, exact=True)


def expect_asked(page, place):
    expect(page.locator("[data-mark=asked]")).to_have_id(f"card-{place}")
    card, dock = (page.locator(one).bounding_box() for one in ("[data-mark=asked]", "#companion"))
    assert card["y"] + card["height"] <= dock["y"] or card["x"] + card["width"] <= dock["x"]


def test_tripeaks_by_touch_with_one_tap_a_card_and_never_a_suit(open_page, axe):
    real, line = deal("tripeaks/1"), winning_line("tripeaks/1")
    page = open_page("#tripeaks/2", **PHONE | {"viewport": (320, 568)})
    page.evaluate(RECORD_SPEECH)
    button(page, "New").tap()
    page.locator("#new").get_by_role("button", name="Companion").tap()
    faults = axe(page)
    button(page, "Enter the cards").tap()
    faults += axe(page) + page.evaluate(SMALL_CONTROLS)
    for place in range(18, 29):
        expect_asked(page, place)
        key(page, str(say("{card:rank}", card=real.layout[place]))).tap()
    page.locator("[data-mark=hint]").wait_for()
    faults += axe(page) + page.evaluate(SMALL_CONTROLS)

    pile(page, "stock").tap()
    expect_asked(page, 29)
    assert not SUIT.search(page.locator("body").aria_snapshot() + str(page.evaluate("said")))
    page.reload()
    expect_asked(page, 29)
    expect_moves(page, 1)

    go_to(page, str(link_to(followed(real, line[:-1]))))
    expect(page.locator("#companion-known")).to_contain_text("you can win")
    button(page, "Winning line").tap()
    expect(page.locator("#watch-about")).to_contain_text("only the cards that are known")
    button(page, "Back to the game").tap()
    button(page, "Play it").tap()
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_contain_text("your statistics stay as they were")
    button(page, "Review").click()
    expect(page.locator("#review-summary")).to_contain_text("A win")
    page.locator(".note .row").first.click()
    assert not SUIT.search(page.locator("body").aria_snapshot())
    saved = saved_by(page)
    assert (saved.log.results(), saved.histories.marks(), faults) == ([], [], [])


def test_draw_three_by_keyboard_with_typing_and_corrections(open_page, axe):
    page = open_page("#klondike-draw3/companion", color_scheme="dark")
    page.keyboard.type("9h10s4d")
    expect_asked(page, 9)
    page.keyboard.press("Backspace")
    expect_asked(page, 5)
    button(page, "Type the cards").click()
    page.keyboard.type("5d 9♥\n")
    expect(page.locator("#companion-error")).to_contain_text("is in the game already")
    page.locator("#companion-text").fill("5d, 2c 2s 2h kd")
    page.keyboard.press("Enter")
    expect_notice(page, "Draw from the stock")

    page.keyboard.press("d")
    expect_asked(page, 28)
    button(page, "Type the cards").click()
    page.keyboard.type("3c3s9")
    expect(key(page, "9 of hearts, in use")).to_be_disabled()
    faults = axe(page)
    page.keyboard.type("d")
    page.locator("[data-card='9D']").click()
    expect_moves(page, 2)

    button(page, "Correct a card").click()
    faults += axe(page) + page.evaluate(SMALL_CONTROLS)
    button(page, "Column 2, card 2: 10 of spades").click()
    page.keyboard.type("js")
    expect_notice(page, "Move 2 no longer fits")
    expect_moves(page, 1)
    button(page, "Correct a card").click()
    button(page, "Stock, card 3: 9 of diamonds").click()
    page.keyboard.type("td")
    expect_moves(page, 2)

    restart(page)
    button(page, "Correct a card").click()
    button(page, "Column 1: 9 of hearts").click()
    page.keyboard.type("kd")
    faults += axe(page)
    page.locator("#companion-rivals").get_by_role("button", name="Column 7, card 7").click()
    expect_asked(page, 27)
    page.keyboard.type("9hd")
    expect(page.locator("[data-card='TD']")).to_be_visible()
    (stored,) = saved_by(page).games.companions.records()
    assert (stored.to_line(), faults) == ([DRAW], [])
