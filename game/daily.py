"""The daily deal: the same for everybody, proven winnable, and looked up without a solver.

A day has `CANDIDATES` deal numbers for each series, and the series' table says which one is the
daily. A row of it is a month, and a base-30 digit for each day. A second table gives each day's
goal. Saves, stars and shared links depend on these rows, so `tools/extend_daily_table.py` only
ever appends.
"""

import datetime
import re
from contextlib import suppress
from functools import cache

from .catalog import FAMILIES
from .deal import Deal, numbered
from .errors import InputError, quoted
from .family import DailySeries
from .goals import Goal
from .phrase import say
from .rules import AnyGame

CANDIDATES = 30
FIRST_DAY, LAST_DAY = datetime.date(2026, 1, 1), datetime.date(2055, 12, 31)
"""Every table has these, and each day between them."""
DEALS, GOALS = "", "-goals"

_LEADING_PLACE = 10**10


def daily_series() -> dict[AnyGame, DailySeries]:
    return {series.game: series for family in FAMILIES.values() for series in family.dailies}


def table_path(series: DailySeries, table: str = DEALS) -> str:
    """Within its game's `data`."""
    return f"dailies/{series.game.name}{table}.txt"


@cache
def table_of(series: DailySeries, table: str = DEALS) -> dict[str, str]:
    words = series.game.read_data(table_path(series, table)).decode().split()
    return dict(zip(words[::2], words[1::2], strict=True))


def daily_deal(game: AnyGame, date: datetime.date) -> Deal:
    if (series := daily_series().get(game)) is None:
        raise InputError(
            say(
                "Only {others} have a daily deal, not {rules}.",
                rules=game.name,
                others=", ".join(daily.name for daily in daily_series()),
            )
        )
    if (days := table_of(series).get(f"{date.year}-{date.month:02}")) is None:
        raise InputError(
            say(
                "There is no daily deal for {date}. Daily deals go from {first} to {last}.",
                date=date,
                first=FIRST_DAY,
                last=LAST_DAY,
            )
        )
    number = candidates(series, date)[int(days[date.day - 1], CANDIDATES)]
    return numbered(game, number)._replace(date=date)


def daily_goal(game: AnyGame, date: datetime.date | None) -> Goal | None:
    """None where there is no daily."""
    series = daily_series().get(game)
    if series and date and (days := table_of(series, GOALS).get(f"{date.year}-{date.month:02}")):
        return series.goals[int(days[date.day - 1], 36)]
    return None


def candidates(series: DailySeries, date: datetime.date) -> range:
    day = date.year * 10_000 + date.month * 100 + date.day
    first = series.leading_digit * _LEADING_PLACE + day * 100 + series.first_candidate
    return range(first, first + CANDIDATES)


def daily_date(number: int) -> datetime.date:
    """The day in a daily's number, which is YYYYMMDDkk after at most one leading digit."""
    if number < 10 * _LEADING_PLACE:
        number %= _LEADING_PLACE
    return parse_date(f"{number // 10**6}-{number // 10**4 % 100:02}-{number // 100 % 100:02}")


def day_served(deal: Deal) -> datetime.date | None:
    """The day whose daily this is, also if it was dealt by its number."""
    with suppress(InputError):
        day = daily_date(deal.number or 0)
        if daily_deal(deal.game, day).number == deal.number:
            return day
    return None


def parse_date(text: str) -> datetime.date:
    parts = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip())
    if not parts:
        raise InputError(
            say("{text} is not a date. Write one such as 2026-12-25.", text=quoted(text))
        )
    try:
        return datetime.date(*map(int, parts.groups()))
    except ValueError:
        raise InputError(say("{text} is not a day of the calendar.", text=quoted(text))) from None


def month_after(month: datetime.date, step: int) -> datetime.date:
    """Its first day."""
    year, index = divmod(month.year * 12 + month.month - 1 + step, 12)
    return datetime.date(year, index + 1, 1)
