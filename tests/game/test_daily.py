import calendar
import datetime
import hashlib
import random
import subprocess
import sys

import pytest

from game.catalog import find_game
from game.daily import (
    DEALS,
    FIRST_DAY,
    GOALS,
    LAST_DAY,
    candidates,
    daily_date,
    daily_deal,
    daily_goal,
    daily_series,
    parse_date,
    table_of,
)
from game.deal import numbered
from game.errors import InputError
from game.jobs import complete
from game.solving import PAGE_BUDGET, Verdict, solve
from tools import extend_daily_table

TRIPEAKS = find_game("tripeaks")
DAYS = [FIRST_DAY + datetime.timedelta(day) for day in range((LAST_DAY - FIRST_DAY).days + 1)]


def test_the_released_rows_never_change():
    names = ("tripeaks", "klondike-draw1", "klondike-draw3")
    tables = [table_of(daily_series()[find_game(name)]) for name in names]
    months = [month for month in tables[0] if month <= "2055-12"]
    released = "\n".join(" ".join([month, *(table[month] for table in tables)]) for month in months)
    checksum = "ebedb1f7e844b90d22587bd1fd3c0df781cd18cc78db14773b88fc096495dbe1"
    assert hashlib.sha256(released.encode()).hexdigest() == checksum


@pytest.mark.parametrize("game", daily_series(), ids=str)
def test_every_month_has_a_choice_for_each_day(game):
    months = [(day.year, day.month) for day in DAYS if day.day == 1]
    assert months[0] == (2026, 1)
    assert (2055, 12) in months
    rows = table_of(daily_series()[game]).items()
    for (year, month), (name, digits) in zip(months, rows, strict=True):
        assert name == f"{year}-{month:02}"
        assert len(digits) == calendar.monthrange(year, month)[1]
        assert max(int(digit, 36) for digit in digits) < 30


@pytest.mark.parametrize(
    ("rules", "first"),
    [
        ("tripeaks", 0),
        ("klondike-draw1", 30),
        ("klondike-draw3", 60),
        ("golf", 10**10),
        ("pyramid", 2 * 10**10),
        ("freecell", 3 * 10**10),
        ("spider-2suit", 4 * 10**10),
    ],
)
def test_a_daily_is_numbered_by_its_date_and_is_winnable(rules, first):
    game = find_game(rules)
    for date in [FIRST_DAY, LAST_DAY, *random.Random(0).sample(DAYS, 25)]:
        deal = daily_deal(game, date)
        assert deal == numbered(game, deal.number)._replace(date=date)
        assert deal.number - int(f"{date:%Y%m%d}00") in range(first, first + 30)
        solution = complete(solve(game, game.start(deal.layout), PAGE_BUDGET))
        assert solution.verdict is Verdict.WINNABLE


@pytest.mark.parametrize("digit", [0, 1, 9])
def test_a_leading_digit_leaves_the_date_readable(digit):
    series = daily_series()[TRIPEAKS]._replace(leading_digit=digit)
    numbers = candidates(series, datetime.date(2028, 2, 29))
    assert numbers[0] == int(f"{digit}2028022900")
    assert set(map(daily_date, numbers)) == {datetime.date(2028, 2, 29)}
    with pytest.raises(InputError, match="not a date"):
        daily_date(int(f"1{digit}2028022900"))


@pytest.mark.parametrize("date", [datetime.date(2025, 12, 31), LAST_DAY + datetime.timedelta(1)])
def test_a_date_outside_the_table(date):
    with pytest.raises(InputError, match=f"no daily deal for {date}.* from 2026-01-01 to"):
        daily_deal(TRIPEAKS, date)


def test_rules_without_a_daily():
    with pytest.raises(InputError, match="have a daily deal, not tripeaks-open"):
        daily_deal(find_game("tripeaks-open"), FIRST_DAY)


def test_dates_as_typed():
    assert parse_date(" 2028-02-29\n") == parse_date("2028-2-29") == datetime.date(2028, 2, 29)


@pytest.mark.parametrize("text", ["", "today", "25.12.2026", "2026-12", "2027-02-29", "0000-01-01"])
def test_what_is_no_date(text):
    with pytest.raises(InputError, match="is not a da"):
        parse_date(text)


def test_the_daily_loads_no_solver(pytestconfig):
    code = "import sys, game.daily; sys.exit(any('solv' in name for name in sys.modules))"
    done = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=pytestconfig.rootpath, check=False
    )
    assert done.returncode == 0


def test_the_tool_only_appends(tmp_path):
    series, table = daily_series()[TRIPEAKS], tmp_path / "table.txt"
    table.write_text("2026-01 anything\n")
    extend_daily_table.extend(series, table, 2026, 2)
    assert table.read_text() == f"2026-01 anything\n2026-02 {table_of(series)['2026-02']}\n"


@pytest.mark.parametrize(
    ("rules", "goals", "checksum"),
    [
        ("golf", 17, "97ef7a9ba22d9dd095a757d3fe4862e660362758eafe4a4262510fe2cbf9d534"),
        ("pyramid", 17, "457bbabcf082cdc3693e01f4fbb29bfa546962dec02b5b30013c93a28f71fa1a"),
        ("freecell", 20, "30e23672aa073ead6f96182e3db0d8b0e3eb59a450f32da2834952770b9977e1"),
        ("spider-2suit", 28, "b74f344d0514e335e511c360112f53b45851ff0f6b4e9e2e84ee6bd38e4505b0"),
    ],
)
def test_the_later_games_deals_and_goals_never_change(rules, goals, checksum):
    series = daily_series()[find_game(rules)]
    rows = [row for table in (DEALS, GOALS) for row in table_of(series, table).items()]
    released = " ".join(digits for month, digits in rows if month <= "2055-12")
    released += " ".join(f"{type(goal).__name__} {goal.target}" for goal in series.goals[:goals])
    assert hashlib.sha256(released.encode()).hexdigest() == checksum


def goals_to(last):
    return (
        (game, day, daily_goal(game, day)) for game in daily_series() for day in DAYS if day <= last
    )


def test_every_daily_has_a_goal_and_the_released_goals_never_change():
    assert all(goal for _, _, goal in goals_to(LAST_DAY))
    released = " ".join(
        f"{type(goal).__name__}{goal.target}"
        for game, _, goal in goals_to(datetime.date(2055, 12, 31))
        if game.name in ("tripeaks", "klondike-draw1", "klondike-draw3")
    )
    checksum = "58a5d678984a8687ec8f1bd327f9d34d649834390fa9c94559f2efde16758d09"
    assert hashlib.sha256(released.encode()).hexdigest() == checksum


@pytest.mark.parametrize("series", daily_series().values(), ids=lambda series: series.game.name)
def test_a_line_that_the_rules_have_replayed_reaches_the_goal(series):
    for date in [FIRST_DAY, LAST_DAY, *random.Random(1).sample(DAYS, 10)]:
        assert daily_goal(series.game, date).is_met(extend_daily_table.proof_for(series, date))


def test_where_there_is_no_daily_there_is_no_goal():
    assert daily_goal(TRIPEAKS, LAST_DAY + datetime.timedelta(1)) is None
    assert daily_goal(find_game("tripeaks-open"), FIRST_DAY) is None
