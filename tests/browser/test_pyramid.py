"""Pyramid in the page."""

from playwright.sync_api import expect

from game.jobs import complete
from game.session import Session
from game.solving import solve
from tests.browser.player import (
    PHONE,
    assert_shows,
    card,
    drag,
    expect_notice,
    expect_outcome,
    from_menu,
    go_to,
    touch,
    walk_to,
)
from tests.games import deal, moves


def test_a_win_by_key_drag_and_touch_and_a_loss_that_the_cards_prove(open_page, reload, axe):
    page, opening = open_page("#pyramid/1", **PHONE), moves("AH+QH 3C+TS draw")
    expect(page.locator("[data-card]")).to_have_count(29)
    page.locator("[data-draw]").focus()
    walk_to(page, "QH")
    page.keyboard.press("Enter")
    expect(page.locator("[data-mark=target]")).to_have_count(2)
    assert axe(page) == []
    card(page, "AH").focus()
    page.keyboard.press("Enter")
    drag(page, *opening[1:])
    reload(page)
    session = Session(deal("pyramid/1"), opening)
    assert_shows(page, session)
    for move in (line := complete(solve(session.game, session.position)).moves):
        session.play(move)
    touch(page, *line)
    expect_outcome(page, "won")
    expect(page.locator("[data-counter=score]")).to_have_text(str(session.tally.points))

    go_to(page, "pyramid/22")
    expect_outcome(page, "lost")
    expect_notice(page, "can never be paired")
    expect(page.locator("#notice-actions button")).to_have_text(["Next deal"])


def test_the_review_of_a_deal_lost_as_it_lies_offers_no_moves_to_replay(open_page):
    page = open_page("#pyramid/12")
    expect_notice(page, "This deal cannot be won")
    from_menu(page, "Review")
    expect(page.locator("#review-verdict")).to_have_text("This game could not be won")
    expect(page.locator("#review-busy")).to_be_hidden()
    expect(page.locator("#review-place")).to_have_text("At the start")
    expect(page.locator("#review-retry")).to_be_hidden()
    expect(page.locator("#review-share")).to_be_hidden()
