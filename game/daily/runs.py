"""Which daily deals a player has won, and the run of days. All in calendar dates, never hours."""

import datetime
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..results.result import CAUGHT_UP, ON_TIME, Result
from .deals import daily_date

_DAY = datetime.timedelta(days=1)
LAST_ORDERS = datetime.time(3)

DaysWon = Mapping[datetime.date, Mapping[str, str]]
"""For each day, the rule sets won: `ON_TIME` or `CAUGHT_UP`."""


class Runs(NamedTuple):
    current: int
    best: int


def timeliness(day: datetime.date, begun: datetime.date, now: datetime.datetime) -> str:
    """A game begun on its own day may run on past midnight, until three in the morning."""
    overran = begun <= day and now.date() == day + _DAY and now.time() < LAST_ORDERS
    return ON_TIME if now.date() <= day or overran else CAUGHT_UP


def days_won(results: Iterable[Result]) -> DaysWon:
    days: dict[datetime.date, dict[str, str]] = {}
    for result in results:
        if result.daily and result.won:
            marks = days.setdefault(daily_date(int(result.deal)), {})
            if marks.get(result.rules) != ON_TIME:
                marks[result.rules] = result.daily
    return days


def runs(days: DaysWon, today: datetime.date, *, yesterday_is_open: bool = False) -> Runs:
    """Days in a row with a daily won on time. A day breaks no run while it can still be won."""
    length: dict[datetime.date, int] = {}
    for day in sorted(days):
        if day <= today and ON_TIME in days[day].values():
            length[day] = length.get(day - _DAY, 0) + 1
    current = length.get(today) or length.get(today - _DAY, 0)
    if yesterday_is_open and not current:
        current = length.get(today - 2 * _DAY, 0)
    return Runs(current, max(length.values(), default=0))
