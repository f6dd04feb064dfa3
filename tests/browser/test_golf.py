"""Golf in the page."""

from playwright.sync_api import expect

from game.advice import autoplay
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.browser.player import (
    PHONE,
    assert_shows,
    drag,
    expect_notice,
    expect_outcome,
    from_menu,
    go_to,
    pile,
    touch,
    type_moves,
)
from tests.games import deal, proof_of


def test_a_win_by_key_drag_and_touch_and_a_loss_give_the_golf_score(open_page, reload, axe):
    page, line = open_page("#golf/1", **PHONE), proof_of(deal("golf/1"))
    expect(page.locator("[data-card]")).to_have_count(36)
    expect(page.locator("#left")).to_have_text("35")
    assert axe(page) == []
    pile(page, "stock").focus()
    type_moves(page, *line[:3])
    drag(page, *line[3:7])
    reload(page)
    assert_shows(page, Session(deal("golf/1"), line[:7]))
    touch(page, *line[7:])
    expect_outcome(page, "won")
    expect(page.locator("#result")).to_contain_text(f"Golf score −{16 - line.count(DRAW)}")

    lost = Session(deal("golf-deadking/1"))
    complete(autoplay(lost, "simple"))
    go_to(page, "golf-deadking/1")
    touch(page, *lost.moves)
    expect_outcome(page, "lost")
    expect_notice(page, f"Your golf score is {lost.position.cards_left},")
    from_menu(page, "Stuck?")
    expect_notice(page, str(lost.game.disputed_rule))
