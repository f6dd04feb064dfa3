"""How the player stands with the dailies: their day, what is won, and what to play next."""

import datetime
from collections.abc import Iterable

from game.daily import FIRST_DAY, LAST_DAY, daily_deal, daily_series, day_served, parse_date
from game.deal import Deal
from game.results.dailies import (
    DaysWon,
    Stars,
    days_in_a_row,
    days_won,
    stars_of,
    timeliness,
    wins_by_day,
)
from game.results.result import ON_TIME, Result
from game.rules import AnyGame
from web.saves.awards import Awards, add_awards, read_awards
from web.saves.saved_data import SavedData

from .clock import day_of, local_now, today
from .game_in_hand import GameInHand, Stake

_MY_DAY = "day"
"""The setting: rule sets, with spaces between."""


def dailies_of(day: datetime.date) -> list[Deal]:
    return [daily_deal(game, day) for game in daily_series()]


def _usual_day() -> list[AnyGame]:
    return [game for game, series in daily_series().items() if series.is_usual]


def my_day(saved: SavedData) -> list[AnyGame]:
    """The series that make up the player's day: at least one."""
    chosen = saved.settings.chosen.get(_MY_DAY, "").split()
    return [game for game in daily_series() if game.name in chosen] or _usual_day()


def has_chosen_a_day(saved: SavedData) -> bool:
    return bool(saved.settings.chosen.get(_MY_DAY))


def choose_my_day(saved: SavedData, games: Iterable[AnyGame]) -> None:
    saved.settings.update({_MY_DAY: " ".join(game.name for game in games)})


def keep_awards(saved: SavedData, in_hand: GameInHand) -> None:
    """For a daily that has just been cleared, be it for the first time or again."""
    first, goal = in_hand.history.result, in_hand.goal
    if not (first and goal and in_hand.day):
        return
    if in_hand.stake is Stake.SETTLED:
        keep_if_finished(saved, in_hand.day)
        return
    again = in_hand.result(first.scheme)
    if first.won and again.won and goal.is_met(again) and not goal.is_met(first):
        add_awards(saved.store, Awards(goals=frozenset([f"{first.rules}/{first.deal}"])))


def keep_if_finished(saved: SavedData, day: datetime.date) -> None:
    """It stays finished, whatever is added to the player's day later."""
    results = [saved.histories.of(daily_deal(game, day)).result for game in my_day(saved)]
    if all(results) and any(result.won for result in results if result):
        add_awards(saved.store, Awards(days=frozenset([str(day)])))


class DailyRecord:
    """As things stand when it is made."""

    def __init__(self, saved: SavedData) -> None:
        self._saved, self._awards = saved, read_awards(saved.store)
        self.games = my_day(saved)
        self.today = today()
        self.latest_day = min(max(self.today, FIRST_DAY), LAST_DAY)
        """Today, unless the device's calendar is outside the tables."""
        dailies = [result for result in saved.log.results() if result.daily]
        self.wins, marks = wins_by_day(dailies), days_won(dailies)
        self.yesterday_is_open = yesterday_can_be_won(saved, marks)
        self.in_a_row = days_in_a_row(marks, self.today, yesterday_is_open=self.yesterday_is_open)

    def win_of(self, deal: Deal) -> Result | None:
        return self.wins.get(deal.date, {}).get(deal.game.name) if deal.date else None

    def stars_of(self, win: Result) -> Stars:
        """With the goal's, if that was earned by playing again."""
        if f"{win.rules}/{win.deal}" in self._awards.goals:
            return stars_of(win)._replace(reached_goal=True)
        return stars_of(win)

    def stars_on(self, day: datetime.date) -> int:
        return sum(sum(self.stars_of(win)) for win in self.wins.get(day, {}).values())

    def deals_on(self, day: datetime.date) -> list[Deal]:
        """The player's day, and any other daily that they won."""
        return [one for one in dailies_of(day) if one.game in self.games or self.win_of(one)]

    def left_on(self, day: datetime.date) -> list[Deal]:
        deals = (daily_deal(game, day) for game in self.games)
        return [deal for deal in deals if not self._saved.histories.of(deal).result]

    def is_finished(self, day: datetime.date) -> bool:
        """Before a day could be chosen, none was noted as finished: it was the usual one."""
        won = self.wins.get(day, {})
        return str(day) in self._awards.days or all(game.name in won for game in _usual_day())

    def next_daily(self, after: Deal, *, is_lost: bool = False) -> Deal | None:
        """Today's come first, and of those the same game. Then the rest of that deal's day.

        A deal that has just been lost is still to win, but is not the next.
        """
        games = list(daily_series())
        start = games.index(after.game) if after.game in games else 0
        for day in filter(None, (self.latest_day, after.date)):
            if left := [deal for deal in self.left_on(day) if not (is_lost and deal == after)]:
                return min(left, key=lambda deal: (games.index(deal.game) - start) % len(games))
        return None


def yesterday_can_be_won(saved: SavedData, won: DaysWon) -> bool:
    now = local_now()
    yesterday = now.date() - datetime.timedelta(days=1)
    if (
        ON_TIME in won.get(yesterday, {}).values()
        or timeliness(yesterday, yesterday, now) != ON_TIME
    ):
        return False
    unfinished = saved.games.unfinished
    games = [
        unfinished.open(one.id)
        for one in unfinished.records()
        if one.begun and parse_date(one.begun) <= yesterday
    ]
    # A daily that has lain on the table since before midnight needs no move to be in time.
    table = saved.games.last_on_table()
    if table and table.daily and not table.begun and day_of(table.touched) <= yesterday:
        games.append(saved.games.reopen_table())
    return any(
        game.record.counts
        and day_served(game.session.deal) == yesterday
        and not saved.histories.of(game.session.deal).line_shown
        for game in filter(None, games)
    )
