"""The daily deal, by the player's own calendar."""

import re
from datetime import date
from itertools import count, islice

import pytest
from playwright.sync_api import expect

from game.advice import autoplay
from game.catalog import DEFAULT
from game.daily import daily_deal, daily_goal, daily_series
from game.dealer import level_of
from game.jobs import complete
from game.moves import DRAW
from game.results.rating import parse_rated_game, result_key
from game.results.result import ON_TIME
from game.session import Session
from game.text.claims import Claim, Sender, decode_sender, encode_claims, encode_line
from game.text.links import Link
from tests.browser.player import (
    at,
    button,
    click,
    expect_moves,
    expect_notice,
    expect_outcome,
    from_menu,
    go_to,
    restart,
    saved_by,
)
from tests.games import deal, proof_of
from tests.results import result
from tests.storage import FakeStorage, stored, tab
from web.play.daily_record import dailies_of
from web.saves.logs import ResultsLog
from web.saves.ratings_log import RatingsLog

DAILIES = sum(series.is_usual for series in daily_series().values())
DAY = date(2026, 6, 10)


def with_wins(dailies):
    """None of them has reached a goal."""
    wins = [
        result(
            index, rules=one.game.name, deal=str(one.number), daily=ON_TIME, moves=300, longest=1
        )
        for index, one in enumerate(dailies)
    ]
    return {f"fairdeal.{key}": text for key, text in ResultsLog.in_chunks(wins).items()}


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


def stars(page):
    return page.locator("#game-stars .star").evaluate_all(
        "(all) => all.map((one) => one.dataset.star)"
    )


@pytest.mark.chores
def test_a_friends_link_winning_sending_it_back_catching_up_and_midnight(open_page, axe):
    daily, name = daily_deal(DEFAULT, date(2026, 6, 10)), "<b>Ann</b> 🌻"
    theirs = Session(daily, proof_of(daily))
    claim = Claim(2, 3600, theirs.cursor, theirs.tally.longest, encode_line(theirs))
    page = open_page(
        f"#tripeaks/daily/beat/{encode_claims({'tripeaks': claim}, Sender(name, '0' * 12))}",
        init_script=at("2026-06-10T23:50:00Z"),
        permissions=["clipboard-read", "clipboard-write"],
    )
    expect_notice(page, f"{name} won in 1:00:00, with 2 stars.")
    expect(page.locator("#game-goal")).to_have_text(str(daily_goal(DEFAULT, daily.date).label))
    level = complete(level_of(daily)).title()
    expect(page.locator("#game-level")).to_have_text(level)
    click(page, *theirs.moves)
    expect_outcome(page, "won")
    card = page.locator("#result")
    expect(card.get_by_role("img", name="Star:", exact=True)).to_have_count(3)
    expect(card).to_contain_text(f"You beat {name} by 1 star.")
    expect(card).to_contain_text("You lead 1–0.")
    expect(card).to_contain_text(f"Today: 1 of {DAILIES} done")
    expect(card).to_contain_text(re.compile(r"Your first TriPeaks rating: \d+"))
    assert axe(page) == []
    button(page, "Compare").click()
    expect(page.locator("#parting")).to_contain_text("You both made the very same moves.")
    page.locator("#parting").get_by_role("button", name="Send it back").click()
    page.get_by_label("Name", exact=True).fill(" Bob\u202e ")
    page.keyboard.press("Enter")
    page.get_by_text("Link copied", exact=True).wait_for()
    shared = page.evaluate("() => navigator.clipboard.readText()")
    assert "I beat you by 1 star. I lead 1–0.\nhttp" in shared
    assert decode_sender(shared.partition("/beat/")[2]).name == "Bob"
    button(page, "Next daily").click()
    assert page.url.endswith("#klondike-draw1/daily/2026-06-10")

    button(page, "Daily").click()
    expect(page.locator("#daily-deals [data-part=level]").first).to_have_text(level)
    expect(page.locator("#friends-scores")).to_have_text(f"{name}You lead 1–0.")
    expect(button(page, "11 June")).to_be_disabled()
    button(page, "9 June").click()
    button(page, re.compile("TriPeaks.* Goal.*Play")).click()
    click(page, *proof_of(daily_deal(DEFAULT, date(2026, 6, 9))))
    expect(card).to_contain_text("You have caught up on 9 June.")
    button(page, "Daily").click()
    expect(button(page, "9 June, 1 caught up, 3 stars")).to_be_visible()
    expect(page.locator("#daily-deals em")).to_have_text(["", *["Play"] * (DAILIES - 1)])
    assert axe(page) == []

    page.evaluate("() => { now += 20 * 60_000 }")
    expect(page.locator("#daily-day")).to_have_text("Today, 11 June")
    expect(page.locator("#daily-deals em")).to_have_text(["Play"] * DAILIES)
    expect(button(page, re.compile("^10 June, 1 won"))).to_be_visible()
    button(page, "Earlier month").click()
    expect(page.locator("#daily-month")).to_have_text("May 2026")


def test_the_game_on_the_table_has_its_daily_listed_until_a_day_is_chosen(open_page):
    page = open_page("#spider-1suit/1")
    button(page, "Daily").click()
    expect(page.locator("#daily-deals li")).to_have_count(DAILIES + 1)
    expect(page.locator("#daily-deals li").last).to_contain_text("Spider")
    page.get_by_text("Choose your dailies").click()
    page.locator("#daily-series").get_by_label("Golf").uncheck()
    expect(page.locator("#daily-deals li")).to_have_count(DAILIES - 1)


def test_a_retry_of_a_daily_says_that_the_daily_is_still_to_win(open_page):
    first, *rest = proof_of(daily_deal(DEFAULT, date(2026, 6, 10)))
    page = open_page(init_script=at("2026-06-10T12:00:00Z"))
    click(page, first)
    from_menu(page, "Review")
    page.locator("[data-confirm]").click()
    expect(page.locator("#review-busy")).to_be_hidden()
    page.get_by_role("slider").fill("1")
    expect(page.get_by_text("Trying again earns no stars")).to_be_visible()
    button(page, "Try again from here").click()
    click(page, *rest)
    expect(page.locator("#result-remark")).to_contain_text("The daily itself is still yours")


def test_the_night_and_the_morning_after(open_page, reload):
    *before, day = (daily_deal(DEFAULT, date(2026, 6, number)) for number in (8, 9, 10))
    storage = with_wins(before)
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
    expect(page.locator("#daily-progress")).to_contain_text("2 days in a row")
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
    expect(page.locator("#result")).to_contain_text(f"Today: 1 of {DAILIES}")
    page.evaluate("() => { now += 86400_000 }")
    expect(page.locator("#result")).to_contain_text("Today’s dailies are waiting")
    button(page, "Next daily").click()
    assert page.url.endswith("#tripeaks/daily/2026-06-12")


def test_a_day_that_was_caught_up_is_the_day_that_is_shared(open_page):
    last, *others = (*dailies_of(date(2026, 6, 9)), *dailies_of(date(2026, 6, 10)))
    page = open_page(
        "#tripeaks/daily/2026-06-09",
        storage=with_wins(others),
        init_script=at("2026-06-10T12:00:00Z"),
        permissions=["clipboard-read", "clipboard-write"],
    )
    click(page, *proof_of(last))
    page.locator("#result").get_by_role("button", name="Share the day").click()
    page.locator("#nickname-share").click()
    page.get_by_text("Link copied", exact=True).wait_for()
    shared = page.evaluate("() => navigator.clipboard.readText()")
    assert shared.startswith("Fair Deal solitaire · 9 June 2026")
    assert "#tripeaks/daily/2026-06-09/beat/" in shared


def test_a_bookmark_of_an_old_daily_leads_to_todays(open_page):
    page = open_page("#golf/daily/2026-06-01", init_script=at("2026-06-10T12:00:00Z"))
    button(page, "Play today’s daily").click()
    assert page.url.endswith("#golf/daily/2026-06-10")


def test_every_way_to_spend_the_star_asks_first_and_only_once(open_page):
    daily = daily_deal(DEFAULT, DAY)
    page = open_page(
        storage=stored(daily, [DRAW, DRAW], light="on"), init_script=at(f"{DAY}T12:00:00Z")
    )
    expect(page.locator("#light-verdict")).to_have_text("?")
    for spend in (
        button(page, "Hint").click,
        button(page, "Undo").click,
        lambda: page.keyboard.press("h"),
        lambda: page.keyboard.press("Control+z"),
        lambda: from_menu(page, "Stuck?"),
        lambda: from_menu(page, "Review"),
        lambda: restart(page),
        page.locator("#light").click,
    ):
        spend()
        button(page, "Keep the star").click()
        assert stars(page) == ["open"] * 3
    expect_moves(page, 2)
    button(page, "Undo").click()
    page.locator("[data-confirm]").click()
    assert stars(page) == ["open", "gone", "open"]
    expect(page.locator("#light-verdict")).to_have_text(re.compile("Yes|No"))
    button(page, "Undo").click()
    expect_moves(page, 0)


def test_a_chosen_day_is_finished_with_a_medal_and_a_goal_is_reached_on_a_second_try(
    open_page, axe
):
    earlier = [daily_deal(DEFAULT, DAY.replace(day=number)) for number in range(1, 10)]
    klondike = dailies_of(DAY)[1]
    *line, last = [DRAW] * 250 + list(proof_of(klondike))  # ten idle passes miss the goal
    storage = with_wins(earlier) | stored(klondike, line)
    page = open_page(storage=storage, init_script=at(f"{DAY}T12:00:00Z"))
    button(page, "Daily").click()
    page.get_by_text("Choose your dailies").click()
    for one in dailies_of(DAY):
        page.locator("#daily-series").get_by_label(str(one.game.full_title)).set_checked(
            one == klondike
        )
    expect(page.locator("#daily-deals li")).to_have_count(1)
    expect(page.locator("#daily-series :checked")).to_be_disabled()
    page.keyboard.press("Escape")

    click(page, last)
    card = page.locator("#result")
    expect(card).to_contain_text("Your day is done")
    expect(card).to_contain_text("2 of 3 stars · 10 days in a row")
    expect(card).to_contain_text("Bronze medal June 2026")
    assert axe(page) == []
    button(page, "Play again").click()
    assert stars(page) == ["earned", "earned", "open"]

    go_to(page, str(Link(earlier[1], tuple(proof_of(earlier[1])))))
    button(page, "Previous move").click()
    expect(page.locator("dialog[open]")).to_contain_text("no longer earn the star")
    button(page, "Not now").click()

    go_to(page, f"tripeaks/daily/{earlier[0].date}")
    click(page, *proof_of(earlier[0]))
    expect(card).to_contain_text("You reached the goal, so its star is yours.")
    button(page, "Daily").click()
    expect(page.locator("#shelf li")).to_contain_text(
        ["1 Day done", "21 Stars", "10 Most days in a row", "Bronze medal June 2026"]
    )


@pytest.mark.chores
def test_a_new_best_rating_is_told_on_the_card_or_after_it_and_stands_on_the_shelf(open_page):
    poor = [result(index) for index in range(100, 110)]
    ratings = [parse_rated_game(f"{result_key(one)},50,0,20,w,750/500,0/0") for one in poor]
    stores = ResultsLog.in_chunks(poor) | RatingsLog.in_chunks(ratings)
    storage = FakeStorage({f"fairdeal.{key}": text for key, text in stores.items()})
    games = (Session(deal(f"tripeaks/{number}")) for number in count(1))
    first, second = islice((game for game in games if complete(autoplay(game, "hint"))), 2)
    for game in (second, first):
        tab(storage, game.deal, game.line[:-1])
    page = open_page(storage=storage.items)
    click(page, first.line[-1])
    expect(page.locator("#result-awards")).to_contain_text(
        re.compile(r"A new best rating \d+ in TriPeaks")
    )

    go_to(page, f"tripeaks/{second.deal.number}")
    page.evaluate(
        "() => addEventListener('click', () => { location.hash = 'golf/1' }, { once: true })"
    )
    click(page, second.line[-1])
    expect_notice(page, "A new best rating")
    best = saved_by(page).rating_histories()["tripeaks"][-1].value
    button(page, "Daily").click()
    expect(page.locator("#shelf")).to_contain_text(f"{best} Best TriPeaks rating")


def test_after_a_loss_the_friend_sees_where_the_games_parted(open_page, axe):
    theirs = Session(deal("tripeaks/1"), proof_of(deal("tripeaks/1")))
    mine = Session(theirs.deal, [*theirs.line[:8], DRAW])  # in the middle of a streak of six
    complete(autoplay(mine, "simple"))
    claim = Claim(1, 90, theirs.cursor, theirs.tally.longest, encode_line(theirs))
    link = f"#tripeaks/1/beat/{encode_claims({'tripeaks': claim}, Sender('Ann', '0' * 12))}"
    page = open_page(link, storage=stored("tripeaks/1", mine.line), viewport=(320, 568))
    button(page, "Compare").click()
    panel = page.locator("#parting")
    expect(panel).to_contain_text("Your games parted here, at move 9.")
    expect(panel).to_contain_text("Ann chose better.")
    expect(panel.locator(".card[data-ring=theirs]")).to_have_attribute("data-face", "TS")
    assert axe(page) == []
    panel.get_by_role("button", name="Send it back").click()
    expect(page.locator("#nickname")).to_be_visible()
    assert axe(page) == []
