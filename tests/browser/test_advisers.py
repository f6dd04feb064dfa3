"""All that the page asks of the worker: hints, proofs and the coach."""

import re
from collections import defaultdict
from itertools import count

import pytest
from playwright.sync_api import expect

from game.advice import autoplay, hint
from game.best_line import LineSearch
from game.coach.report import Label
from game.coach.review import review
from game.deal import Dealt
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Aim, dead_end, last_winnable
from game.text.links import Link
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    card,
    click,
    drag,
    expect_moves,
    expect_notice,
    expect_outcome,
    from_menu,
    go_to,
    moves_made,
    pile,
    restart,
    saved_by,
    show_the_line,
    without_emoji,
)
from tests.games import deal, moves, proof_of, winning_line
from tests.storage import stored

PEAKS = winning_line("tripeaks/1")
WASTED = [DRAW] * 16
STEP_TO_THE_END = """() => {
    for (let step = 0; step < 80; step++) document.querySelector("#watch [data-value='1']").click();
}"""
KEEP_WORKERS = """window.workers = [];
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); workers.push(this) }
    }"""


def sessions_of(rules, player):
    for number in count(1):
        session = Session(deal(f"{rules}/{number}"))
        complete(autoplay(session, player))
        yield f"{rules}/{number}", session


def test_the_hint_marks_the_card_and_its_target_and_can_nudge_first(open_page):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", [], nudge="on"))
    advice = hint(Session(deal("tripeaks/1")).view())
    button(page, "Hint").click()
    expect_notice(page, "There is a good card to move")
    assert page.locator("[data-mark]").count() == 0
    button(page, "Show me").click()
    expect_notice(page, without_emoji(advice.reason))
    expect(card(page, advice.move.card)).to_have_attribute("data-mark", "hint")
    expect(card(page, "4H")).to_have_attribute("data-mark", "target")

    click(page, *advice.moves)
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert saved_by(page).games.unfinished.records()[0].hints == 1


def test_each_card_in_a_sentence_has_the_colour_of_its_suit(open_page, axe):
    page = open_page("#pyramid/14", storage=stored("pyramid/14", [], four_colour="on"), **PHONE)
    advice = hint(Session(deal("pyramid/14")).view())
    button(page, "Hint").click()
    expect_notice(page, without_emoji(advice.reason))

    def suits_by_colour():
        labels = page.locator("#notice [data-card-suit]").evaluate_all(
            "labels => labels.map(one => [one.textContent, getComputedStyle(one).color])"
        )
        assert len(labels) == len(re.findall("[♣♦♥♠]", advice.title + advice.reason))
        suits = defaultdict(set)
        for text, colour in labels:
            suits[colour].add(text[-2])
        return sorted("".join(sorted(alike)) for alike in suits.values())

    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert suits_by_colour() == ["♠", "♣", "♥", "♦"]
        assert axe(page) == []
    page.evaluate("() => document.documentElement.removeAttribute('data-four-colour')")
    assert suits_by_colour() == ["♠♣", "♥♦"]
    page.emulate_media(forced_colors="active")
    assert suits_by_colour() == ["♠♣♥♦"]


def test_advice_to_draw_several_times_stays_up_while_it_is_followed(open_page):
    name, session, at = next(
        (name, session, at)
        for name, session in sessions_of("klondike-draw3", "hint")
        for at in range(session.cursor)
        if hint(session.view(at)).moves[:2] == (DRAW, DRAW)
    )
    page = open_page(f"#{name}", storage=stored(name, session.line[:at]))
    title = without_emoji(hint(session.view(at)).title)
    button(page, "Hint").click()
    expect_notice(page, title)
    click(page, DRAW)
    assert page.locator("#notice-title").inner_text() == title
    expect(pile(page, "stock")).to_have_attribute("data-mark", "hint")


@pytest.mark.chores
def test_a_stale_answer_is_dropped_and_a_dead_worker_is_replaced(open_page):
    page = open_page("#tripeaks/1", init_script=KEEP_WORKERS)
    page.evaluate("""() => {
        document.querySelector("#hint").click();
        document.querySelector("[data-pile=stock]").click();
    }""")
    page.wait_for_function("() => localStorage['fairdeal.ready']?.includes('klondike')")
    assert page.locator("[data-mark]").count() == 0

    page.evaluate("() => workers[0].terminate()")
    button(page, "Hint").click()
    expect(page.locator("[data-mark=hint]")).to_be_visible()
    assert page.evaluate("() => workers.length") == 2


def test_the_light_can_i_still_win_and_the_way_back(open_page):
    session = Session(deal("tripeaks/1"), WASTED)
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", WASTED, light="on"))
    expect(page.locator("#light-verdict")).to_have_text("No")
    expect_outcome(page, "playing")
    from_menu(page, "Stuck?")
    button(page, "Back to where I could still win").click()
    expect(page.locator("#light-verdict")).to_have_text("Yes")
    assert moves_made(page) == complete(last_winnable(session, None))
    from_menu(page, "Stuck?")
    expect_notice(page, "You can still win")


def test_a_winning_line_can_be_watched_and_the_win_is_then_not_the_players(open_page):
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", PEAKS[:-6]))
    show_the_line(page)
    expect(page.locator("#watch")).to_contain_text("looking at the hidden cards")
    expect_outcome(page, "won")
    end = moves_made(page)
    button(page, "Step back").click()
    click(page, DRAW)
    assert moves_made(page) == end - 1
    button(page, "Back to the game").click()
    assert moves_made(page) == len(PEAKS) - 6
    click(page, *PEAKS[-6:])
    expect(page.locator("#result")).to_contain_text("does not count as your win")
    assert [result.won for result in saved_by(page).log.results()] == [False]


def test_a_winning_line_that_uses_hidden_cards_plays_from_mid_game(open_page):
    opening = moves(
        "3C 4C 5C draw KH QD JS TS 9S draw 3H 2S AS draw draw draw 9D draw 5H draw draw draw"
    )
    games = {"tripeaks/1": opening, "pyramid/1": proof_of(deal("pyramid/1"))[:5]}
    page = open_page("#golf/1", storage=_all_stored(games))
    for name in games:
        go_to(page, name)
        show_the_line(page)
        page.evaluate(STEP_TO_THE_END)
        expect(page.locator("#watch-move")).to_contain_text("Won in")

    start = Session(deal("pyramid/1"), games["pyramid/1"])
    for label, aim, words in (
        ("Shortest", Aim.SHORTEST, "takes {moves} moves. None from here is shorter."),
        ("Best score", Aim.BEST_SCORE, "ends with {score} points. None from here scores more."),
    ):
        best = complete(LineSearch(start, proof_of(start.deal)[5:], aim).run())
        page.get_by_label(label).check()
        about = words.format(moves=len(best.moves), score=best.score)
        expect(page.locator("#watch-about")).to_contain_text(about)
        expect(page.get_by_label(label)).to_be_focused()
    page.get_by_label("Any", exact=True).check()
    expect(page.locator("#watch-about")).to_contain_text("looking at the hidden cards")

    go_to(page, "klondike-draw1/24")
    show_the_line(page)
    expect(page.locator("#watch-aims")).to_be_hidden()


def _all_stored(games):
    return {key: text for game in games.items() for key, text in stored(*game).items()}


def test_the_hint_owns_up_when_it_offers_the_move_that_lost(open_page):
    name, session = next(
        (name, session)
        for name, session in sessions_of("tripeaks", "hint")
        if not session.game.is_won(session.position) and complete(last_winnable(session, None))
    )
    page = open_page(f"#{name}", storage=stored(name, session.line, nudge="on"))
    button(page, "Back to where I could still win").click()
    expect_notice(page, "From here you can win")
    for _ in range(2):
        button(page, "Hint").click()
        expect_notice(page, "With the hidden ones, this loses")
        button(page, "Redo").click()
        button(page, "Undo").click()


def test_klondike_says_by_itself_when_it_is_lost(open_page):
    name, session = next(
        (name, session)
        for name, session in sessions_of("klondike-draw3", "simple")
        if not session.game.is_won(session.position) and complete(dead_end(session.view()))
    )
    page = open_page(f"#{name}", storage=stored(name, session.line))
    expect_outcome(page, "lost")
    expect_notice(page, "round in circles")
    click(page, DRAW)
    assert moves_made(page) == session.cursor + 1
    restart(page)
    expect_outcome(page, "playing")


def test_the_review_shows_a_mistake_and_trying_again_is_practice(open_page, reload):
    session = Session(deal("tripeaks/1"), WASTED)
    expected = complete(review(session))
    note = [note for note in expected.notes if note.label is Label.MISTAKE][-1]
    page = open_page("#tripeaks/1", storage=stored("tripeaks/1", WASTED), **PHONE)
    from_menu(page, "Review")
    expect(page.locator("#review-busy")).to_be_hidden()
    expect(page.locator("#review-summary")).to_have_text(without_emoji(expected.summary))
    assert page.locator(".marker").count() == len(expected.notes)

    button(page, f"Mistake · move {note.move}").click()
    session.seek(note.move - 1)
    assert_shows(page, session)
    expect(pile(page, "stock")).to_have_attribute("data-mark", "played")
    assert page.locator("[data-mark=hint]").count() == 0
    button(page, "Show me").click()
    button(page, "Back to the review").click()
    expect(card(page, note.better.card)).to_have_attribute("data-mark", "hint")
    assert pile(page, "stock").bounding_box()["y"] < page.locator("#side").bounding_box()["y"]

    button(page, "Try again from here").click()
    if expected.lost_from <= session.cursor:
        button(page, "Try here anyway").click()
    drag(page, note.better)
    reload(page)
    session.play(note.better)
    assert_shows(page, session)
    expect(page.locator("#game-subtitle")).to_contain_text("Does not count")
    (real,) = saved_by(page).games.unfinished.records()
    assert (real.cursor, real.hints) == (len(WASTED), 1)


def test_a_replay_link_opens_in_review_counts_nothing_and_can_be_cancelled(open_page):
    link = Link(deal("tripeaks/1"), tuple(PEAKS))
    page = open_page(f"#{link}", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#review-facts")).to_contain_text("streak")
    button(page, "Previous move").click()
    button(page, "Not now").click()
    expect_moves(page, len(PEAKS))
    assert not saved_by(page).histories.of(link.deal).line_shown
    page.get_by_role("slider").fill("4")
    button(page, "Show it").click()
    button(page, "Next move").click()
    assert_shows(page, Session(deal("tripeaks/1"), PEAKS[:5]))
    assert saved_by(page).histories.of(link.deal).line_shown
    button(page, "Share replay").click()
    expect(page.locator("#review-status")).to_have_text("Link copied.")
    assert page.evaluate("() => navigator.clipboard.readText()") == page.url
    assert page.url.endswith(str(link))
    assert saved_by(page).log.results() == []

    page.evaluate("""() => addEventListener("hashchange", () => {
        window.retryWaited = document.querySelector("#review-retry").hidden;
        document.querySelector("#review-cancel").click();
    })""")
    go_to(page, str(Link(deal("klondike-draw1/24"), tuple(winning_line("klondike-draw1/24")))))
    expect(page.locator("#review-status")).to_contain_text("Stopped")
    expect(page.locator("#review-busy")).to_be_hidden()

    go_to(page, "golf/1/replay/999")
    expect(button(page, "Try again from here")).to_be_visible()
    assert page.evaluate("retryWaited")


def test_a_hint_that_stays_up_through_its_draws_is_true_after_each(open_page):
    session = Session(deal("pyramid/19"))
    for _ in range(32):
        session.play(hint(session.view()).move)
    page = open_page("#pyramid/19", storage=stored("pyramid/19", session.moves))
    button(page, "Hint").click()
    reasons = set()
    while (advice := hint(session.view())).move == DRAW:
        expect_notice(page, without_emoji(advice.title))
        expect_notice(page, without_emoji(advice.reason))
        reasons.add(advice.reason)
        click(page, DRAW)
        session.play(DRAW)
    expect_notice(page, without_emoji(advice.title))
    assert len(reasons) > 1


def test_a_replay_link_tells_the_coach_how_its_deal_was_chosen(open_page):
    link = Link(deal("tripeaks/1"), tuple(WASTED), dealt=Dealt.EASY)
    page = open_page(f"#{link}", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#review-books-text")).to_contain_text("picked for its level")
    button(page, "Share replay").click()
    expect(page.locator("#review-status")).to_have_text("Link copied.")
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied == page.url
    assert copied.endswith(f"#tripeaks/1/dealt/easy/replay/{'9' * 16}")
