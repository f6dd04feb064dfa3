"""The daily deal, by the player's own calendar."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from game.catalog import DEFAULT
from game.daily import daily_deal, daily_goal, daily_series
from game.results.result import ON_TIME
from tests.browser.player import at, button, click, expect_notice, expect_outcome, from_menu, go_to
from tests.games import proof_of
from tests.results import result
from web.play.daily_record import dailies_of
from web.saves.logs import ResultsLog

DAILIES = len(daily_series())


@pytest.mark.parametrize(
    ("timezone", "instant", "day"),
    [
        ("Pacific/Kiritimati", "2026-12-25T10:30:00Z", "2026-12-26"),
        ("Pacific/Pago_Pago", "2026-12-25T10:30:00Z", "2026-12-24"),
        ("Europe/London", "2026-03-29T23:30:00Z", "2026-03-30"),  # the clocks went forward today
        ("America/New_York", "2026-11-02T04:30:00Z", "2026-11-01"),  # the 25th hour of the day
    ],
)
def test_a_first_visit_opens_on_the_local_dates_daily(open_page, timezone, instant, day):
    page = open_page(timezone=timezone, init_script=at(instant))
    assert page.url.endswith(f"#tripeaks/daily/{day}")
    assert page.locator("dialog[open]").count() == 0


def test_a_friends_link_winning_sharing_catching_up_and_midnight(open_page, axe):
    page = open_page(
        "#tripeaks/daily/beat/2-3600-50-9",
        init_script=at("2026-06-10T23:50:00Z"),
        permissions=["clipboard-read", "clipboard-write"],
    )
    expect_notice(page, "To beat: 2 stars, 1:00:00, 50 moves")
    expect(page.locator("#game-subtitle")).to_contain_text(
        str(daily_goal(DEFAULT, date(2026, 6, 10)).label)
    )
    line = proof_of(daily_deal(DEFAULT, date(2026, 6, 10)))
    click(page, *line)
    expect_outcome(page, "won")
    card = page.locator("#result")
    expect(card.get_by_role("img", name="Star:", exact=True)).to_have_count(3)
    expect(card).to_contain_text("You beat your friend by 1 star.")
    expect(card).to_contain_text(re.compile(r"The hint (won in \d+ moves|lost)"))
    expect(card).to_contain_text(re.compile(r"Your rating so far: \d+ \([+−]\d+\)"))
    expect(page.locator("#result-today")).to_have_text(f"Today: 1 of {DAILIES}")
    expect(page.locator("#result-run")).to_have_text("1 day in a row")
    expect(page.locator("#result-best-run")).to_be_hidden()
    assert axe(page) == []
    card.get_by_role("button", name="Share").click()
    page.get_by_text("Link copied", exact=True).wait_for()
    shared = page.evaluate("() => navigator.clipboard.readText()")
    assert re.search(
        rf"⭐⭐⭐\n.*#tripeaks/daily/2026-06-10/beat/3-\d+-{len(line)}-\d+$", shared, re.DOTALL
    )
    button(page, "Next daily").click()
    assert page.url.endswith("#klondike-draw1/daily/2026-06-10")

    button(page, "Daily").click()
    expect(button(page, "11 June")).to_be_disabled()
    button(page, "9 June").click()
    button(page, re.compile("TriPeaks Goal.*Play")).click()
    click(page, *proof_of(daily_deal(DEFAULT, date(2026, 6, 9))))
    expect(card).to_contain_text("You have caught up on 9 June.")
    button(page, "Daily").click()
    expect(button(page, re.compile(r"^9 June, 1 caught up, 3 stars, \d:\d\d"))).to_be_visible()
    expect(page.locator("#daily-deals em")).to_have_text(["", *["Play"] * (DAILIES - 1)])
    expect(page.locator("#daily-run")).to_have_text("1 day")
    assert axe(page) == []

    page.evaluate("() => { now += 20 * 60_000 }")
    expect(page.locator("#daily-day")).to_have_text("Today, 11 June")
    expect(page.locator("#daily-deals em")).to_have_text(["Play"] * DAILIES)
    expect(button(page, re.compile("^10 June, 1 won"))).to_be_visible()
    expect(page.locator("#daily-run")).to_have_text("1 day")
    button(page, "Earlier month").click()
    expect(page.locator("#daily-month")).to_have_text("May 2026")


def test_a_retry_of_a_daily_says_that_the_daily_is_still_to_win(open_page):
    first, *rest = proof_of(daily_deal(DEFAULT, date(2026, 6, 10)))
    page = open_page(init_script=at("2026-06-10T12:00:00Z"))
    click(page, first)
    from_menu(page, "Review")
    expect(page.locator("#review-busy")).to_be_hidden()
    page.get_by_role("slider").fill("1")
    expect(page.get_by_text("It earns no stars")).to_be_visible()
    button(page, "Try again from here").click()
    click(page, *rest)
    expect(page.locator("#result-remark")).to_contain_text("The daily itself is still yours")


def test_the_night_and_the_morning_after(open_page, reload):
    eve, day = (daily_deal(DEFAULT, date(2026, 6, number)) for number in (9, 10))
    won = result(1, deal=str(eve.number), daily=ON_TIME)
    storage = {f"fairdeal.{key}": text for key, text in ResultsLog.in_chunks([won]).items()}
    later = ";if (location.host) now += Number(sessionStorage.hours ?? 0) * 3600_000"
    page = open_page(storage=storage, init_script=at("2026-06-10T23:50:00Z") + later)
    click(page, proof_of(day)[0])
    go_to(page, "klondike-draw1/daily")
    page.wait_for_function("() => localStorage['fairdeal.scene']?.includes('klondike-draw1')")

    page.evaluate("() => { sessionStorage.hours = 1 }")
    reload(page)
    assert page.url.endswith("#klondike-draw1/daily/2026-06-11")
    assert page.locator("html[data-restored]").count() == 0
    button(page, "Daily").click()
    expect(page.locator("#daily-run")).to_have_text("1 day")
    expect(page.locator("#daily")).to_contain_text("if you win it by 3 am")
    page.keyboard.press("Escape")

    page.evaluate(
        "() => { now += 86400_000; document.dispatchEvent(new Event('visibilitychange')) }"
    )
    assert page.url.endswith("#klondike-draw1/daily/2026-06-12")


def test_a_tab_left_in_sight_notices_the_new_day_by_itself(open_page):
    hurry = """;const wait = setTimeout;
        window.setTimeout = (ring, ms, ...more) => wait(ring, ms === 30_000 ? 50 : ms, ...more)"""
    page = open_page(init_script=at("2026-06-10T23:59:00Z") + hurry)
    page.evaluate("() => { now += 120_000 }")
    expect_notice(page, "A new day")
    assert page.url.endswith("#tripeaks/daily/2026-06-10")  # it can still keep the run going
    page.evaluate("() => { now += 3 * 3600_000 }")
    page.wait_for_url("**/#tripeaks/daily/2026-06-11")

    click(page, *proof_of(daily_deal(DEFAULT, date(2026, 6, 11))))
    expect(page.locator("#result-today")).to_have_text(f"Today: 1 of {DAILIES}")
    page.evaluate("() => { now += 86400_000 }")
    expect(page.locator("#result-today")).to_have_text("Today’s are waiting")
    button(page, "Next daily").click()
    assert page.url.endswith("#tripeaks/daily/2026-06-12")


def test_a_day_that_was_caught_up_is_the_day_that_is_shared(open_page):
    last, *others = (*dailies_of(date(2026, 6, 9)), *dailies_of(date(2026, 6, 10)))
    wins = [
        result(index, rules=one.game.name, deal=str(one.number), daily=ON_TIME)
        for index, one in enumerate(others)
    ]
    page = open_page(
        "#tripeaks/daily/2026-06-09",
        storage={f"fairdeal.{key}": text for key, text in ResultsLog.in_chunks(wins).items()},
        init_script=at("2026-06-10T12:00:00Z"),
        permissions=["clipboard-read", "clipboard-write"],
    )
    click(page, *proof_of(last))
    page.locator("#result").get_by_role("button", name="Share the day").click()
    page.get_by_text("Link copied", exact=True).wait_for()
    shared = page.evaluate("() => navigator.clipboard.readText()")
    assert shared.startswith("Fair Deal daily · 9 June 2026")
    assert "#tripeaks/daily/2026-06-09/beat/" in shared


def test_a_bookmark_of_an_old_daily_leads_to_todays(open_page):
    page = open_page("#golf/daily/2026-06-01", init_script=at("2026-06-10T12:00:00Z"))
    button(page, "Play today’s daily").click()
    assert page.url.endswith("#golf/daily/2026-06-10")
