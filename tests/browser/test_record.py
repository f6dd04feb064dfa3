"""What the page says of a deal's history is what it logs."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from game.cards import spell
from game.catalog import DEFAULT
from game.daily import daily_deal
from game.moves import DRAW
from game.results.result import LOST, SHOWN, WON
from game.session import Session
from game.text.links import Link
from tests.browser.player import (
    PHONE,
    ask_for_the_solution,
    assert_shows,
    at,
    button,
    click,
    expect_moves,
    expect_notice,
    expect_outcome,
    from_menu,
    game_tile,
    go_to,
    moves_made,
    open_options,
    saved_by,
    show_the_line,
)
from tests.games import deal, lost_line, proof_of, winning_line
from tests.results import result
from tests.storage import FakeStorage, export, stored, tab, visit
from web.features.companion.entry import CardEntry
from web.saves.logs import ResultsLog

PEAKS = winning_line("tripeaks/1")
DAILY = daily_deal(DEFAULT, date(2026, 6, 10))
SHARE_SHEET = """;window.shared = [];
    navigator.share = (data) => new Promise((_, reject) => {
        shared.push({ ...data, pressed: navigator.userActivation.isActive });
        window.closeSheet = () => reject(new DOMException("", "AbortError"));
    })"""


def endings(page):
    return [one.ending for one in saved_by(page).log.results()]


def open_daily(page, row):
    button(page, "Daily").click()
    button(page, row).click()


def test_a_daily_whose_line_was_shown_is_solved_and_is_shared_so(open_page):
    page = open_page(init_script=at("2026-06-10T12:00:00Z") + SHARE_SHEET, **PHONE)
    from_menu(page, "Stuck?")
    button(page, "Go ahead").click()  # It costs a star.
    ask_for_the_solution(page)
    button(page, "Not now").click()
    assert not saved_by(page).histories.of(DAILY).line_shown
    show_the_line(page)
    button(page, "Back to the game").click()
    go_to(page, "tripeaks/1")
    open_daily(page, re.compile("TriPeaks.* Goal.*Play"))
    expect(page.locator("#game-subtitle")).to_contain_text("Solution seen")
    expect_notice(page, "it counts as solved")
    click(page, *proof_of(DAILY))
    expect(page.locator("#result-title")).to_have_text("Solved")
    assert endings(page) == [SHOWN]

    page.locator("#result").get_by_role("button", name="Share").tap()
    page.wait_for_function("() => shared.length")
    page.evaluate("() => closeSheet()")
    (shared,) = page.evaluate("() => shared")
    assert shared["pressed"]
    assert re.fullmatch(
        r".*\nTriPeaks\nI needed the solution for this one\. Can you win it\?"
        r"\nhttp\S+#tripeaks/daily/2026-06-10",
        shared["text"],
    )
    assert page.locator("#notice:visible, #copy:visible").count() == 0  # no copy after a "no"


def test_every_other_way_to_the_line_asks_first_and_leads_back(open_page):
    replay = Link(deal("tripeaks/1"), (DRAW,) * 16)
    page = open_page(f"#{replay}")
    page.clock.install()
    page.locator("#review-watch").click()
    button(page, "Show it").click()
    page.locator("#watch").wait_for()
    page.keyboard.press("p")
    expect(page.locator("#watch-toggle")).to_have_text("Play")
    stopped_at = moves_made(page)
    page.clock.run_for(2_000)  # every timer that is due rings before this returns
    button(page, "Resume").click()
    assert moves_made(page) == stopped_at
    page.locator("#watch-toggle").click()
    page.clock.run_for(2_000)
    assert moves_made(page) > stopped_at
    button(page, "Back to the review").click()
    expect(page.locator("#review-summary")).to_be_visible()
    assert page.url.endswith(str(replay))
    button(page, "Back to the game").click()

    go_to(page, "tripeaks/3")
    click(page, DRAW)
    open_options(page, "TriPeaks")
    button(page, "Paste cards…").click()
    page.locator("#own-text").fill(spell(deal("tripeaks/24").layout))
    expect(page.locator("#own")).to_contain_text("Playing this gives up your game")
    button(page, "Solve").click()
    page.locator("#own-watch").click()
    button(page, "Not now").click()
    assert endings(page) == []
    page.locator("#own-watch").click()
    button(page, "Show it").click()
    page.locator("#watch").wait_for()
    assert endings(page) == [LOST]
    for name in ("tripeaks/24", "tripeaks/1"):
        go_to(page, name)
        expect(page.locator("#game-subtitle")).to_contain_text("Solution seen")


def test_a_won_daily_shows_its_result_and_is_practice(open_page, reload):
    page = open_page(
        init_script=at("2026-06-10T12:00:00Z"), storage=stored("tripeaks/1", [], deals="any")
    )
    go_to(page, "tripeaks/daily")
    click(page, *proof_of(DAILY))
    expect(page.locator("#announcer")).to_have_text(
        re.compile(r"You won\. The daily of 10 June\.$")
    )
    open_daily(page, re.compile("TriPeaks.* Won"))
    expect_notice(page, re.compile(r"You won this deal in \d:\d\d"))
    click(page, DRAW)
    reload(page)
    expect_moves(page, 1)
    expect(page.locator("#game-subtitle")).to_contain_text("Playing again")
    expect_notice(page, "does not count in your Stats")
    button(page, "New").click()
    expect(page.locator("#new-keep")).to_be_hidden()
    game_tile(page, "TriPeaks").click()
    assert endings(page) == [WON]


def test_stats_count_a_game_left_as_lost_and_none_of_the_unfinished_ones(open_page):
    storage = FakeStorage(stored("tripeaks/1", lost_line("tripeaks/1")))
    for number in range(1, 41):
        tab(storage, f"klondike-draw1/{number}", [DRAW])
    page = open_page("#tripeaks/1", storage=storage.items)
    expect_outcome(page, "lost")
    button(page, "New").click()
    expect(page.locator("#new-keep")).to_contain_text("It counts as a loss either way")
    page.keyboard.press("Escape")
    open_daily(page, re.compile("Klondike, Draw 3.* Goal.*Play"))
    from_menu(page, "Stats")
    expect(page.locator("[data-total]")).to_have_text(["1", "0"])
    expect(page.locator("#recent-list em")).to_have_text(["Lost"])
    page.keyboard.press("Escape")
    button(page, "New").click()
    button(page, "Show all 41").click()
    page.get_by_role("button", name="Klondike, Draw 1 Deal 1 ·").click()
    assert_shows(page, Session(deal("klondike-draw1/1"), [DRAW]))


def import_file(page, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    return page.locator("#data-status")


def test_other_copies_can_be_taken_up_deleted_or_reviewed(open_page, axe):
    here, there = FakeStorage(), FakeStorage()
    tab(here, "golf/1", proof_of(deal("golf/1")))
    tab(here, "tripeaks/1", PEAKS[:9])
    for name in ("golf/1", "tripeaks/1"):
        tab(there, name, [DRAW] * 5)
    CardEntry(visit(there, "#golf/companion")).enter(deal("golf/1").layout[0])
    page = open_page("#tripeaks/1", storage=here.items, **PHONE)
    expect(import_file(page, export(there))).to_have_text(
        "Loaded. 1 companion game is under New, Continue. "
        "1 game went two ways. Its other copy is under New, Continue. "
        "1 finished game also went another way. That copy is under Recent games."
    )
    page.keyboard.press("Escape")

    from_menu(page, "Stat")
    page.get_by_text("Review a recent game").click()
    assert sorted(page.locator("#recent-list em").all_inner_texts()) == ["Other copy", "Won"]
    assert axe(page) == []
    page.keyboard.press("Escape")
    button(page, "New").click()
    page.locator("#continue-list").get_by_role("button", name="Other copy").click()
    assert_shows(page, Session(deal("tripeaks/1"), [DRAW] * 5))

    button(page, "New").click()
    rows = page.locator("#continue-list li")
    rows.filter(has_text="Companion").get_by_role("button", name="Delete").click()
    button(page, "Keep it").click()
    rows.filter(has_text="Other copy").get_by_role("button", name="Delete").click()
    expect(page.locator("#question")).to_contain_text("TriPeaks · Deal 1 · 9 moves")
    page.locator("[data-confirm]:visible").click()
    expect(rows).to_have_count(2)
    assert page.evaluate("() => Boolean(document.activeElement.closest('#new'))")
    expect(import_file(page, export(there))).to_have_text("Loaded. Nothing was new.")
    assert endings(page) == [WON]


def test_undo_and_redo_leave_a_daily_its_stars(open_page):
    page = open_page(init_script=at("2026-06-10T12:00:00Z"))
    click(page, *proof_of(DAILY))
    stars = page.locator("#result").get_by_role("img", name="Star:", exact=True)
    expect(stars).to_have_count(3)
    button(page, "Undo").click()
    expect_outcome(page, "playing")
    button(page, "Redo").click()
    expect(stars).to_have_count(3)
    expect(page.locator("#result-remark")).to_have_text("The daily of 10 June.")
    expect(page.locator("#game-subtitle")).not_to_contain_text("Playing again")


def test_two_tabs_keep_their_own_tables_through_a_reload(open_page, reload):
    first = open_page(
        f"#{Link(deal('tripeaks/24'), (DRAW, DRAW))}", storage=stored("tripeaks/1", PEAKS[:-1])
    )
    expect(first.locator("#review-busy")).to_be_hidden()
    first.get_by_role("slider").fill("1")
    button(first, "Try again from here").click()
    second = open_page("#tripeaks/1", beside=first)
    click(second, PEAKS[-1])
    for page in (first, second):
        reload(page)
    assert_shows(first, Session(deal("tripeaks/24"), [DRAW]))
    expect(first.locator("#game-subtitle")).to_contain_text("Does not count")
    expect(second.locator("#result")).to_contain_text("You won")


def test_the_clock_stands_still_behind_a_dialog(open_page):
    page = open_page("#tripeaks/1")
    page.clock.install()
    click(page, DRAW)
    from_menu(page, "Settings")
    page.clock.fast_forward(3600_000)
    page.keyboard.press("Escape")
    time = page.locator("#time")
    expect(time).not_to_have_text(
        time.inner_text()
    )  # A dialog tells of its closing a moment later.
    page.clock.run_for(60_000)
    expect(time).to_have_text(re.compile(r"^[1-9]:\d\d$"))


def test_an_import_by_any_means_is_answered_in_sight_and_breaks_no_later_one(open_page):
    page = open_page("#tripeaks/5", **PHONE)
    good = export(FakeStorage(stored("tripeaks/1", PEAKS)))
    for text, answer in (
        ("", "It is empty"),
        ("[" * 60_000, "nested more deeply"),
        (json.dumps(json.loads(good) | {"settings": {"v": "x"}}), "settings are damaged"),
        (good, "Loaded 1 result"),
    ):
        expect(import_file(page, text)).to_contain_text(answer)
        expect(page.locator("#data-status")).to_be_in_viewport(ratio=1)


def test_a_late_warning_about_the_storage_leaves_the_answer_and_the_buttons_in_place(open_page):
    slow_to_say = """if (navigator.storage) {
        const { promise, resolve } = Promise.withResolvers();
        navigator.storage.persisted = () => promise;
        window.sayNotKept = () => resolve(false);
    }"""
    page = open_page("#tripeaks/5", **PHONE, init_script=slow_to_say)
    answer, warning = page.locator("#data-status"), page.locator("#data-not-kept")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": b""}
    page.locator("input[type=file]").set_input_files(file)
    expect(answer).to_contain_text("It is empty")
    expect(warning).to_be_hidden()
    places = answer.bounding_box(), page.locator("#import").bounding_box()
    page.evaluate("() => sayNotKept()")
    expect(warning).to_be_visible()
    expect(warning).to_contain_text("Safari")
    assert (answer.bounding_box(), page.locator("#import").bounding_box()) == places


def test_a_player_whose_storage_may_be_cleared_is_reminded_to_export(open_page):
    chunks = ResultsLog.in_chunks([result(10), result(11)])
    storage = stored("tripeaks/1", PEAKS[:-1]) | {
        f"fairdeal.{k}": text for k, text in chunks.items()
    }
    refuse = "if (navigator.storage) navigator.storage.persist = async () => false"
    page = open_page("#tripeaks/1", storage=storage, init_script=refuse)
    click(page, PEAKS[-1])
    with page.expect_download() as download:
        page.locator("#result").get_by_role("button", name="Save a backup").click()
    assert len(json.loads(download.value.path().read_text())["results"]) == 3
