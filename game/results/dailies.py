"""What the won dailies add up to: days in a row, stars and medals. All go by calendar dates."""

import datetime
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ..catalog import CATALOG
from ..daily import daily_date, daily_goal, month_after
from ..session import Session
from .result import CAUGHT_UP, ON_TIME, Result

_DAY = datetime.timedelta(days=1)
LAST_ORDERS = datetime.time(3)

DaysWon = Mapping[datetime.date, Mapping[str, str]]
"""For each day, the rule sets won: `ON_TIME` or `CAUGHT_UP`."""


class DaysInARow(NamedTuple):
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


def days_in_a_row(
    days: DaysWon, today: datetime.date, *, yesterday_is_open: bool = False
) -> DaysInARow:
    """Days in a row with a daily won on time. A day breaks no run while it can still be won."""
    length: dict[datetime.date, int] = {}
    for day in sorted(days):
        if day <= today and ON_TIME in days[day].values():
            length[day] = length.get(day - _DAY, 0) + 1
    current = length.get(today) or length.get(today - _DAY, 0)
    if yesterday_is_open and not current:
        current = length.get(today - 2 * _DAY, 0)
    return DaysInARow(current, max(length.values(), default=0))


MOST_STARS = 3

WinsByDay = Mapping[datetime.date, Mapping[str, Result]]
"""For each day, the win of each of its dailies, by rule set."""


class Stars(NamedTuple):
    """The last two are earned apart from each other."""

    won: bool
    unaided: bool
    reached_goal: bool


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


class Month(NamedTuple):
    """A medal counts days and not games, so one more daily takes none away."""

    days_won: int
    length: int

    @property
    def _days_needed(self) -> dict[Medal, int]:
        return {Medal.BRONZE: 10, Medal.SILVER: 20, Medal.GOLD: self.length}

    @property
    def medal(self) -> Medal | None:
        earned = [medal for medal, days in self._days_needed.items() if days <= self.days_won]
        return earned[-1] if earned else None

    @property
    def next_medal(self) -> tuple[Medal, int] | None:
        """With the days still to win."""
        ahead = ((medal, days - self.days_won) for medal, days in self._days_needed.items())
        return next(((medal, days) for medal, days in ahead if days > 0), None)


def day_of_result(result: Result) -> datetime.date | None:
    return daily_date(int(result.deal)) if result.daily else None


def stars_of(result: Result) -> Stars:
    goal = daily_goal(CATALOG[result.rules], day_of_result(result))
    won = result.won
    return Stars(won, won and not result.helped, won and bool(goal and goal.is_met(result)))


class _ImaginedWin(NamedTuple):
    moves: int
    longest: int


def finish_misses_goal(session: Session, finish_length: int) -> bool:
    """Whether so long a finish misses a daily's goal that one move for each card would reach."""
    if not (goal := daily_goal(session.game, session.deal.date)):
        return False
    by_hand, by_finish = (
        goal.is_met(_ImaginedWin(session.cursor + more, session.tally.longest))
        for more in (session.game.cards_left(session.position), finish_length)
    )
    return by_hand and not by_finish


def wins_by_day(results: Iterable[Result]) -> WinsByDay:
    """The first win of each, since all later play is practice."""
    days: dict[datetime.date, dict[str, Result]] = {}
    for result in results:
        if result.won and (day := day_of_result(result)):
            days.setdefault(day, {}).setdefault(result.rules, result)
    return days


def days_of_month(day: datetime.date) -> list[datetime.date]:
    first = day.replace(day=1)
    return [first.replace(day=n + 1) for n in range((month_after(first, 1) - first).days)]


def month_of(day: datetime.date, wins: WinsByDay) -> Month:
    """A day that was caught up counts too."""
    days = days_of_month(day)
    return Month(sum(one in wins for one in days), len(days))
