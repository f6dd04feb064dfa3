"""Learning from a game: the lesson, the better plan, tries and the figures."""

import datetime

import pytest
from playwright.sync_api import expect

from game.advice import hint
from game.coach.alternatives import pitfalls, runner_up
from game.coach.report import Label
from game.coach.review import review
from game.daily import daily_deal
from game.deal import Dealt
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import last_winnable
from game.text.links import Link
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    click,
    drag,
    expect_notice,
    from_menu,
    go_to,
    saved_by,
    without_emoji,
)
from tests.game.coach.games import first_deal, mistakes, played, reviewed
from tests.game.coach.test_counting import LUCK, lost_game, review_of
from tests.games import deal, winning_line
from tests.storage import FakeStorage, stored, tab

ONE = deal("tripeaks/1")


def _has_lessons(found):
    return found.lost_at and len(mistakes(found)) >= 2


@pytest.fixture(scope="module")
def name():
    return first_deal("simple", "tripeaks", _has_lessons)


@pytest.fixture(scope="module")
def lost(name):
    return played("simple", name)


@pytest.fixture(scope="module")
def found(name):
    return reviewed("simple", name)


def step_numbers(page):
    return page.locator("[data-kind^=step]")


def best_plan(session):
    return hint(session.view()).moves


def test_a_review_opens_on_its_lesson_which_can_be_watched_and_tried(open_page, name, lost, found):
    (note,) = (note for note in found.notes if note.move == found.opens_on)
    assert note.label is Label.MISTAKE
    before = lost.line[: note.move - 1]
    page = open_page(f"#{name}", storage=stored(name, lost.moves), **PHONE)
    button(page, "Review").click()
    expect(page.locator("#lesson-text")).to_have_text(without_emoji(note.teaser))
    expect(page.locator("[data-mark=hint], [data-kind^=step]")).to_have_count(0)
    expect(page.locator("#review-verdict")).to_have_text(found.verdict)
    expect(page.locator("#lesson button:visible")).to_have_text(["Find it yourself", "Show me"])
    expect(page.locator("#review-points")).to_be_hidden()
    assert_shows(page, Session(lost.deal, before))
    expect(page.locator("#review-rating-figure")).to_have_text(str(found.rating))
    points = page.locator("#review-points dd").all_text_contents()
    start, *changes, end = (int(text.replace("−", "-")) for text in points)
    assert (start, start + sum(changes)) == (found.points[0], end)
    for width, height in ((320, 568), (844, 390), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#review-verdict", "#lesson-text"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    button(page, "Show me").click()
    expect(page.locator("#watch-move")).to_have_text("That is the plan")
    assert_shows(page, Session(lost.deal, [*before, *note.line]))
    button(page, "Back to the review").click()
    expect(page.locator("#lesson-text")).to_have_text(without_emoji(note.reason))
    expect(page.locator("[data-mark=hint]")).to_have_count(1)

    page.locator("#lesson-find").click()
    expect(page.locator("#lesson-text, [data-mark]").filter(visible=True)).to_have_count(0)
    expect(page.locator("#try-recall")).to_contain_text("Still hidden")
    click(page, lost.line[note.move - 1])
    expect(page.locator("#try")).to_have_attribute("data-grade", "not-good")
    expect(page.locator("#try-ruling")).to_contain_text(f"about {round(100 * note.cost)} wins")
    expect(page.locator("#try-reason")).to_contain_text("You could have ")
    button(page, "Done").click()
    page.locator("#lesson-find").click()
    click(page, *note.line)
    expect(page.locator("#try")).to_have_attribute("data-grade", "good")
    button(page, "Done").click()
    assert saved_by(page).games.unfinished.records()[0].cursor == lost.cursor

    page.get_by_role("slider").fill(str(found.lost_from))
    button(page, "Try again from here").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("No win is left from here")
    button(page, f"Try from before move {found.lost_at}").click()
    assert_shows(page, Session(lost.deal, lost.line[: found.lost_at - 1]))
    expect(page.locator("#game-subtitle")).to_contain_text("Does not count")


def stored_as(dealt, name, moves):
    storage = FakeStorage()
    runner = tab(storage, "tripeaks/99")
    runner.deal(deal(name), dealt)
    for move in moves:
        runner.make([move])
    return storage.items


@pytest.mark.chores
@pytest.mark.parametrize("dealt", [Dealt.WINNABLE, Dealt.HARD])
def test_the_review_a_try_and_the_rating_know_how_the_deal_was_chosen(open_page, dealt):
    name = first_deal("simple", "tripeaks-nowrap", _has_lessons)
    lost = played("simple", name)
    found = complete(review(lost, dealt))
    assert found.points != reviewed("simple", name).points
    (note,) = (note for note in found.notes if note.move == found.opens_on)
    page = open_page(f"#{name}", storage=stored_as(dealt, name, lost.moves))
    button(page, "Review").click()
    expect(page.locator("#review-books-text")).to_have_text(found.books)
    assert ("Luck" in page.locator("#review-books").text_content()) == (dealt is Dealt.WINNABLE)
    page.locator("#lesson-find").click()
    click(page, lost.line[note.move - 1])
    expect(page.locator("#try-ruling")).to_contain_text(f"about {round(100 * note.cost)} wins")

    go_to(page, "tripeaks/98")
    from_menu(page, "Stats")
    expect(page.locator("#rating-basis")).to_contain_text("A first guess, from one game")
    (rating,) = saved_by(page).ratings.games().values()
    assert (rating.dealt, rating.luck) == (dealt, round(100 * found.luck))
    assert round(rating.standing.rating) == found.rating


def test_a_daily_is_reviewed_as_winnable_and_a_mere_draw_gets_no_mark(open_page):
    daily = daily_deal(deal("klondike-draw1/1").game, datetime.date(2026, 3, 1))
    found = complete(review(Session(daily, [DRAW]), Dealt.WINNABLE))
    page = open_page(f"#{Link(daily._replace(date=None), (DRAW,))}")
    expect(page.locator("#review-verdict")).to_have_text("You only drew cards")
    expect(page.locator("#review-books-text")).to_have_text(found.books)
    expect(page.locator("#review-rating")).to_be_hidden()


def test_a_win_with_help_has_no_game_rating(open_page):
    *line, last = winning_line("tripeaks/1")
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", line))
    button(page, "Undo").click()
    click(page, line[-1], last)
    button(page, "Review").click()
    expect(page.locator("#review-whole")).to_be_visible()
    expect(page.locator("#review-rating")).to_be_hidden()


def test_an_answer_shown_during_a_try_is_no_longer_kept_back(open_page, name, lost, found):
    (note,) = (note for note in found.notes if note.move == found.opens_on)
    page = open_page(f"#{name}", storage=stored(name, lost.moves))
    button(page, "Review").click()
    page.locator("#lesson-find").click()
    page.locator("#try-show").press("Enter")
    expect(button(page, "Done")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#lesson-text")).to_have_text(without_emoji(note.reason))


@pytest.mark.chores
def test_a_finished_game_is_rated_and_its_mistakes_come_back(open_page, reload, name, lost, found):
    page = open_page(f"#{name}", storage=stored(name, lost.moves))
    go_to(page, "tripeaks/99")
    from_menu(page, "Stats")
    expect(page.locator("#stats-games button")).to_have_text("TriPeaks 1000")
    page.locator("#stats-costs-list button").first.click()
    expect(page.locator(f"#tip-tripeaks-{next(iter(found.theme_costs))}")).to_be_in_viewport()

    reload(page)
    first = saved_by(page).puzzles.read().waiting[0]
    from_menu(page, "Practice")
    button(page, "Start").click()
    assert_shows(page, complete(first.setting_up()))


def test_the_hint_numbers_its_run_and_a_second_press_shows_the_runner_up(open_page):
    session = next(
        session
        for number in range(1, 99)
        if len(best_plan(session := Session(deal(f"tripeaks/{number}")))) > 2
        and DRAW not in best_plan(session)
        and len(hint(session.view()).ahead) < 4
    )
    advice, second = hint(session.view()), complete(runner_up(session.view()))
    numbers = [str(number) for number in range(1, len(advice.moves + advice.ahead) + 1)]
    page = open_page(f"#tripeaks/{session.deal.number}")
    for title in (advice.title, str(second.title), advice.title):
        button(page, "Hint").press("Enter")
        expect(page.locator("#notice-title")).to_have_text(without_emoji(title))
    expect(step_numbers(page)).to_have_text(numbers)
    click(page, advice.move)
    expect(step_numbers(page)).to_have_text(numbers[1:])
    button(page, "Undo").click()
    expect(step_numbers(page)).to_have_count(0)


def test_a_long_hint_on_a_phone_on_its_side_leaves_the_header(open_page):
    page = open_page("#klondike-draw3/2", viewport=(568, 320), touch=True)
    button(page, "Hint").click()
    expect_notice(page, "but leave it for now")
    top = page.locator("#notice").bounding_box()["y"]
    assert top > page.locator("#table").bounding_box()["y"]


def test_after_going_back_the_player_can_ask_what_to_avoid(open_page):
    session = Session(ONE, [DRAW] * 16)
    session.seek(complete(last_winnable(session, 20_000)))
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", session.line))
    from_menu(page, "Stuck?")
    button(page, "Back to where I could still win").click()
    button(page, "Which move should I avoid?").press("Enter")
    expect_notice(page, without_emoji(str(complete(pitfalls(session, DRAW)).text)))
    expect(page.locator("[data-pile=stock]")).to_have_attribute("data-mark", "played")


@pytest.mark.chores
def test_a_game_without_luck_is_reviewed_tried_rated_and_practised_without_a_word_of_it(
    open_page, axe
):
    lost, found = lost_game(), review_of(lost_game())
    name, start = f"freecell/{lost.deal.number}", found.lost_at - 1
    (note,) = (note for note in found.notes if note.cost)
    page = open_page(f"#{name}", storage=stored(name, lost.moves), **PHONE)

    def assert_no_luck(selector):
        assert not LUCK.search(page.locator(selector).inner_text())

    page.locator("[data-command=review]").first.dispatch_event("click")
    expect(page.locator("#lesson-text")).to_have_text(without_emoji(note.teaser))
    expect(page.locator("#review-chance")).to_have_text(f"{found.wasted[start]} wasted so far")
    page.locator("#review-books-title").tap()
    assert_no_luck("#review")
    assert axe(page) == []

    button(page, "Find it yourself").tap()
    drag(page, lost.line[start])
    expect(page.locator("#try-ruling")).to_have_text("You cannot win after that.")
    button(page, "Done").tap()
    expect(page.locator("#lesson-text")).to_have_text(without_emoji(note.reason))

    go_to(page, "#freecell/2")
    page.locator("[data-command=stats]").first.dispatch_event("click")
    expect(page.locator("#rating-basis")).to_contain_text("A first guess")
    assert_no_luck("#stats")
    page.keyboard.press("Escape")

    from_menu(page, "Practice")
    button(page, "Start").tap()
    assert_shows(page, Session(lost.deal, lost.line[:start]))
    drag(page, *note.line)
    expect(page.locator("#try")).to_have_attribute("data-grade", "good")
    button(page, "Next").tap()
    expect(page.locator("#try-ruling")).to_contain_text("Get a card up")
    button(page, "Show me").tap()
    expect(page.locator("#try")).to_have_attribute("data-grade", "shown")
    assert_no_luck("#try")
