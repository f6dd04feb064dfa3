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
    middle,
    pile,
    quick_taps,
    restart,
    saved_by,
)
from tests.browser.test_access import RECORD_SPEECH, SMALL_CONTROLS
from tests.browser.test_typed_deals import open_field
from tests.companion import followed, taken_up
from tests.game.test_board_text import LATE_ROWS
from tests.games import deal, winning_line
from tools.benchmarks.taps import half_way, what_to_tap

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
    button(page, "From the deal").tap()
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
    button(page, "Solution").tap()
    expect(page.locator("#watch-about")).to_contain_text("only the cards that are known")
    button(page, "Back to the game").tap()
    button(page, "Play it").tap()
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_contain_text("does not count in Stats")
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


def open_the_sketch(page, title):
    button(page, "New").click()
    page.locator("#new").get_by_role("button", name="Companion").click()
    page.locator("#companion-game").get_by_label(title).check()
    button(page, "From where I am").click()


def test_a_half_played_tripeaks_by_touch_through_a_reload_and_a_miscount(open_page, reload, axe):
    table = half_way(deal("tripeaks/1"))
    places, (_, stock) = what_to_tap(table)
    page = open_page("#golf/2", **PHONE | {"viewport": (320, 568)})
    open_the_sketch(page, "TriPeaks")
    for place in places:
        page.get_by_role("checkbox").nth(place).tap()
    reload(page)
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(table.position.cards_left)
    button(page, "Next").tap()
    button(page, str(stock + 1)).tap()
    faults = axe(page) + [one for one in page.evaluate(SMALL_CONTROLS) if "checkbox" not in one]
    button(page, "Enter the cards").tap()
    start = taken_up(table).deal
    for card in start.layout:
        if card.rank:
            key(page, str(say("{card:rank}", card=card))).tap()
    expect_notice(page, "which cards have gone")

    key(page, "Correct a card").tap()
    button(page, "Correct how many lie where").tap()
    page.locator("#sketch-piles button").tap()
    button(page, str(stock)).tap()
    button(page, "Done").tap()
    button(page, "Cards gone").tap()
    for card in table.position.waste[:2]:
        key(page, str(say("{card:rank}", card=card))).tap()
    expect(page.locator("#companion-more")).to_contain_text(str(len(start.unnamed_gone) - 3))
    page.keyboard.press("Escape")
    expect(button(page, "Play it")).to_be_enabled()
    saved = saved_by(page)
    (stored,) = saved.games.going_on()
    assert stored.to_deal().outline == start.outline
    assert (saved.log.results(), faults) == ([], [])


def test_the_same_count_is_taken_for_one_column_after_another(open_page):
    page = open_page("#golf/2", **PHONE)
    open_the_sketch(page, "Golf")
    quick_taps(page, *[middle(button(page, "3"))] * 4)
    expect(page.locator("#sketch-question")).to_have_text("Column 5: how many cards?")


def test_a_half_played_klondike_by_keyboard_with_an_impossible_table(open_page, axe):
    _, answers = what_to_tap(half_way(deal("klondike-draw3/9")))
    page = open_page("#klondike-draw3/1", color_scheme="dark")
    open_the_sketch(page, "Klondike")
    *columns, clubs, diamonds, hearts, spades, _ = answers
    assert (columns[0], clubs, diamonds, hearts, spades) == (6, 0, 1, 0, 5)
    page.keyboard.type("".join(f"{answer}\n" for answer in (*columns, 0, "a", 0, 5, 22)))
    expect(page.locator("#sketch-fault")).to_contain_text("There are 53 cards here")
    expect(page.locator("#sketch [data-wrong]").last).to_contain_text("Stock")
    expect(button(page, "Enter the cards")).to_be_disabled()
    faults = axe(page)
    page.keyboard.type("9\n")
    button(page, "Enter the cards").press("Enter")

    page.keyboard.type("khs")  # On a red king, the suit is enough.
    expect(page.locator("[data-card='QS']")).to_be_visible()
    page.keyboard.type("9h")
    expect(page.locator("#question")).to_contain_text("does not go on")
    button(page, "I meant another card").press("Enter")
    page.keyboard.type("ad")
    page.locator("#companion-rivals").get_by_role("button", name="Foundations").press("Enter")
    expect(button(page, "Column 4: 2 face down, 4 up")).to_be_visible()
    assert faults == []


def test_a_pasted_freecell_board_is_advised_and_a_spider_draw_takes_a_tap_a_card(open_page):
    page = open_page("#golf/2", **PHONE)
    open_field(page, "Golf").fill(LATE_ROWS)
    expect(page.locator("#own-rules")).to_have_text("Cards for FreeCell")
    button(page, "Open in Companion").tap()
    expect(page.locator("#companion-known")).to_have_text("You can win from here.")

    real = deal("spider-1suit/3")
    go_to(page, str(link_to(followed(real, []))))
    pile(page, "stock").tap()
    for column, card in enumerate(real.layout[54:64], 1):
        expect(page.locator("#companion-place")).to_have_text(f"Drawn onto column {column}")
        key(page, str(say("{card:rank}", card=card))).tap()
    expect(button(page, "Play it")).to_be_enabled()
    stored = saved_by(page).games.companions.records()[0]
    assert stored.to_deal() == followed(real, [DRAW]).deal
