"""FreeCell in the page."""

import re

from playwright.sync_api import expect

from game.session import Session
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    card,
    drag,
    expect_moves,
    expect_notice,
    expect_outcome,
    from_menu,
    open_options,
    touch,
    type_moves,
)
from tests.games import deal, moves, proof_of


def test_a_win_by_key_and_drag_with_finish_as_soon_as_cards_need_only_go_up(open_page, axe):
    page, dealt = open_page("#freecell/1", **PHONE), deal("freecell/1")
    line = proof_of(dealt)
    played = Session(dealt, line)
    plain = next(at for at in range(len(line)) if played.view(at).nears_finish)
    piles = page.locator("[data-pile]").evaluate_all("(all) => all.map((one) => one.dataset.pile)")
    assert "".join(piles) == "CCCCFFFF12345678"
    expect(page.locator("[data-counter=score]")).to_be_hidden()
    expect(button(page, "Stock")).to_be_hidden()
    assert axe(page) == []

    page.keyboard.press("ArrowRight")
    type_moves(page, *line[:6])
    drag(page, *line[6 : plain - 1])
    assert_shows(page, Session(dealt, line[: plain - 1]))
    expect(button(page, "Finish")).to_be_hidden()
    drag(page, line[plain - 1])
    button(page, "Finish").tap()
    expect_outcome(page, "won")
    expect_moves(page, plain + dealt.game.cards_left(played.stages[plain].position))


def test_the_lost_deal_a_typed_number_a_long_run_and_safe_cards(open_page):
    page = open_page("#freecell/11982", **PHONE)
    expect_notice(page, "This deal cannot be won")
    expect(page.locator("dialog[open]")).to_have_count(0)
    touch(page, *moves("KC-C"))
    expect_moves(page, 1)
    expect_outcome(page, "playing")
    expect(page.locator("header").first).to_contain_text("Does not count")
    from_menu(page, "Stuck?")
    expect_notice(page, "Nobody could have won it.")

    open_options(page, "FreeCell")
    page.get_by_label("Two").check()
    page.get_by_label("Hard").check()
    expect(page.locator("#new-promise")).to_have_text("Winnable, but among the hardest deals.")
    page.get_by_label("Deal number").fill("ms1933")
    button(page, "Deal").click()
    touch(page, *moves("9S-6 7D-C KS-C TH-4"))
    expect_notice(page, "That run has two cards, and you can move only one.")
    expect_moves(page, 3)

    page.keyboard.press("s")
    expect(card(page, "2C")).to_have_accessible_name("2 of clubs, foundation")
    button(page, "Undo").tap()
    assert_shows(page, Session(deal("freecell-2cell/1933"), moves("9S-6 7D-C KS-C")))


def test_a_hint_with_no_move_offers_a_way_on(open_page):
    page = open_page("#freecell-2cell/435280670", **PHONE)
    for name in ("TH", "8H", "2D"):
        card(page, name).tap()
    expect_moves(page, 3)
    button(page, "Hint").tap()
    expect_notice(page, "This game cannot be won")
    button(page, "Back to where I could still win").tap()
    expect_notice(page, "From here you can win.")

    page = open_page("#freecell/11982", **PHONE)
    button(page, "Hint").tap()
    expect_notice(page, "No way of playing on from here wins.")
    expect(button(page, "Back to where I could still win")).to_have_count(0)
    page.locator("#notice").get_by_role("button", name="Next deal").tap()
    expect(page).not_to_have_url(re.compile("/11982"))


def test_after_another_message_the_hint_gives_its_first_choice_again(open_page):
    page = open_page("#freecell/1", **PHONE)
    button(page, "Hint").tap()
    expect_notice(page, "You are digging")
    title = page.locator("#notice-title")
    first = title.inner_text()
    from_menu(page, "Stuck?")
    expect_notice(page, "You can still win")
    button(page, "Hint").tap()
    expect(title).to_have_text(first)
    page.keyboard.press("h")  # A tap so soon would be half of a double tap.
    expect_notice(page, "Second choice")
