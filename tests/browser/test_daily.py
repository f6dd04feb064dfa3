"""The daily deal, by the player's own calendar."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from game.catalog import DEFAULT
from game.daily.deals import daily_deal
from game.results.result import ON_TIME
from tests.browser.player import at, button, click, expect_outcome, go_to
from tests.games import proof_of
from tests.results import result
from web.saves.results_log import ResultsLog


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


def test_winning_catching_up_sharing_and_midnight(open_page):
    page = open_page(
        init_script=at("2026-06-10T23:50:00Z"), permissions=["clipboard-read", "clipboard-write"]
    )
    line = proof_of(daily_deal(DEFAULT, date(2026, 6, 10)))
    click(page, *line)
    expect_outcome(page, "won")
    page.locator("#result").get_by_role("button", name="Share").click()
    page.get_by_text("Link copied", exact=True).wait_for()
    shared = page.evaluate("() => navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"Fair Deal daily, 2026-06-10: TriPeaks\nWon in \d+:\d\d, {len(line)} moves, "
        r"longest streak \d+, no undo or hint\.\nhttp\S+#tripeaks/daily/2026-06-10",
        shared,
    )

    button(page, "Daily").click()
    expect(button(page, "11 June")).to_be_disabled()
    button(page, "9 June").click()
    button(page, "TriPeaks Play").click()
    click(page, *proof_of(daily_deal(DEFAULT, date(2026, 6, 9))))
    button(page, "Daily").click()
    expect(button(page, "9 June, 1 caught up")).to_be_visible()
    expect(page.locator("#daily-deals em")).to_have_text(["Won", "Play", "Play"])
    expect(page.locator("#daily-run")).to_have_text("1 day")

    page.evaluate("() => { now += 20 * 60_000 }")
    expect(page.locator("#daily-day")).to_have_text("Today, 11 June")
    expect(page.locator("#daily-deals em")).to_have_text(["Play", "Play", "Play"])
    expect(button(page, "10 June, 1 won")).to_be_visible()
    expect(page.locator("#daily-run")).to_have_text("1 day")
    button(page, "Earlier month").click()
    expect(page.locator("#daily-month")).to_have_text("May 2026")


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
