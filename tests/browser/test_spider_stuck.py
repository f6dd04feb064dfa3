"""What the page says of how a game of Spider stands."""

from playwright.sync_api import expect

from game.advice import autoplay
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.browser.player import (
    PHONE,
    button,
    expect_moves,
    expect_notice,
    expect_outcome,
    from_menu,
)
from tests.games import deal, proof_of
from tests.storage import stored

SEARCHES = {"timeout": 90_000}


def test_where_no_win_is_found_the_page_says_only_that_and_leads_back_to_one(open_page):
    name, line = "spider-4suit/1", [DRAW] * 4
    page = open_page(f"#{name}", storage=stored(name, line, light="on"), **PHONE)
    light = page.locator("#light-verdict")
    expect(light).to_have_text("Not sure", **SEARCHES)
    from_menu(page, "Stuck?")
    expect_notice(page, "No win was found")
    expect_outcome(page, "playing")
    button(page, "Back to where I could still win").click()
    expect(light).to_have_text("Yes", **SEARCHES)
    expect_moves(page, 3)
    expect(page.locator("#notice-actions button")).to_have_text(["Show the solution"])


def test_a_game_is_lost_when_its_moves_only_go_to_and_fro(open_page):
    name = "spider-4suit/1"
    session = Session(deal(name))
    complete(autoplay(session, "simple"))
    assert session.game.legal_moves(session.position)
    page = open_page(f"#{name}", storage=stored(name, session.moves), **PHONE)
    expect_outcome(page, "lost")
    expect_notice(page, "No move can turn up a card or finish a suit.")


def test_finish_joins_the_last_runs(open_page):
    name = "spider-2suit/1"
    whole = Session(deal(name), proof_of(deal(name)))
    plain = next(at for at in range(whole.cursor) if whole.view(at).nears_finish)
    page = open_page(f"#{name}", storage=stored(name, whole.moves[:plain]), **PHONE)
    expect_notice(page, "Finish joins the last runs for you.")
    button(page, "Finish").click()
    expect_outcome(page, "won")
