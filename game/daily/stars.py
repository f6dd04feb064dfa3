"""The stars that a daily's win earns, and the medal that a month does."""

import datetime
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ..catalog import CATALOG
from ..results.result import Result
from ..session import Session
from .deals import daily_date, daily_goal, month_after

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


def stars_in(results: Iterable[Result]) -> int:
    return sum(sum(stars_of(result)) for result in results)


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
