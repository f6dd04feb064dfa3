"""Practice, from the middle of a game."""

import pytest
from playwright.sync_api import expect

from game.advice import hint
from game.deal import Dealt
from game.moves import DRAW
from game.session import Session
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    from_menu,
    saved_by,
    stored_items,
    touch,
)
from tests.game.coach.test_puzzles import first_puzzle
from tests.games import deal
from tests.storage import FakeStorage, saved_in, stored
from web.saves.puzzle_box import Puzzles, StoredPuzzle
from web.saves.ready_puzzles import ReadyPuzzles

pytestmark = pytest.mark.chores

IN_HAND = Session(deal("tripeaks/99"), [DRAW] * 3)
HOLD_PUZZLES = """window.Worker = class extends Worker {
    postMessage(text) {
        const send = () => super.postMessage(text);
        if (window.isSlow && text.includes("WhichPuzzle")) window.catchUp = send;
        else send();
    }
}"""


def expect_grade(page, grade):
    expect(page.locator("#try")).to_have_attribute("data-grade", grade)


def start(page):
    from_menu(page, "Practice")
    button(page, "Start").tap()


def test_own_mistakes_come_first_and_then_new_puzzles_which_get_harder(open_page, reload, axe):
    (missed, trap), (solved, _) = (first_puzzle("tripeaks", first=n).set_up() for n in (1, 30))
    own = [StoredPuzzle.at(one, one.cursor, "turn-up") for one in (missed, IN_HAND, solved)]
    storage = FakeStorage(stored("tripeaks/99", IN_HAND.moves))
    saved_in(storage).puzzles.add(own)
    for _ in range(2):
        saved_in(storage).puzzles.climb("tripeaks", is_solved=True)
    page = open_page("#tripeaks/99", storage=storage.items, **PHONE)
    release = page.locator("meta[name=release]").get_attribute("content")
    easy = first_puzzle("tripeaks", (Dealt.EASY,), first=60)
    ReadyPuzzles(saved_in(shelf := FakeStorage()).store, release).keep(easy)
    page.evaluate("(items) => Object.assign(localStorage, items)", shelf.items)
    before = saved_by(page)

    start(page)
    assert_shows(page, missed)
    expect(page.get_by_role("img", name="Still hidden: ")).to_be_visible()
    touch(page, trap)
    expect_grade(page, "not-good")
    expect(page.locator("#try-reason")).to_contain_text("You could have ")
    expect(page.locator("#try button:visible")).to_have_text(["Next"])
    assert_shows(page, missed)
    assert axe(page) == []
    answer = hint(missed.view()).moves
    touch(page, trap, *answer)  # Only the answer stays on the table, and it is too late to count.
    assert_shows(page, Session(missed.deal, missed.moves + answer))

    for session in (solved, easy.set_up()[0]):
        button(page, "Next").tap()
        assert_shows(page, session)
        touch(page, *hint(session.view()).moves)
        expect_grade(page, "good")
        expect(page.locator("#try-reason")).to_contain_text("That wins less often.")
    expect(page.locator("#try-aside")).to_have_text("You have reached Medium!")

    button(page, "Next").tap()
    button(page, "Show me").tap()
    expect_grade(page, "shown")
    was_above = page.locator("#side-title").inner_text() == "Hard puzzle"
    left = Puzzles((own[1], own[0]), (own[2].name,), {"tripeaks": 3 if was_above else 1})
    assert saved_by(page).puzzles.read() == left
    reload(page)
    assert_shows(page, IN_HAND)
    after = saved_by(page)
    (game,), (was,) = (one.games.unfinished.records() for one in (after, before))
    assert (game.moves, game.hints, after.log.results()) == (was.moves, 0, before.log.results())
    assert not [key for key in stored_items(page) if ".shown." in key]


def test_a_wait_for_a_puzzle_is_told_and_back_ends_it(open_page):
    in_hand = Session(deal("pyramid/99"), [DRAW] * 3)
    storage, slow = stored("pyramid/99", in_hand.moves), f"isSlow = true; {HOLD_PUZZLES}"
    page = open_page("#pyramid/99", storage=storage, init_script=slow, **PHONE)
    start(page)
    expect(page.locator("#practice-status")).to_have_text("Making a puzzle…")
    page.go_back()
    expect(page.locator("#practice")).to_be_hidden()
    page.evaluate("() => catchUp()")
    button(page, "Hint").tap()
    expect(page.locator("[data-mark=hint]").first).to_be_attached()
    assert_shows(page, in_hand)

    page.evaluate("() => { isSlow = false }")
    start(page)
    expect(page.locator("#side-title")).to_contain_text("puzzle")
    expect(page.locator("#game-title")).to_have_text("Pyramid")
    page.go_back()
    expect(page.locator("#side")).to_be_hidden()
    assert_shows(page, in_hand)
