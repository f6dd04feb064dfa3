"""How the player stands with the dailies: what is won, the run, and what to play next."""

import datetime

from game.daily import FIRST_DAY, daily_deal, daily_series, day_served, last_day, parse_date
from game.deal import Deal
from game.results.dailies import DaysWon, days_in_a_row, days_won, timeliness, wins_by_day
from game.results.result import ON_TIME, Result
from web.saves.saved_data import SavedData

from .clock import day_of, local_now, today

_DAY = datetime.timedelta(days=1)


def dailies_of(day: datetime.date) -> list[Deal]:
    return [daily_deal(game, day) for game in daily_series()]


class DailyRecord:
    """As things stand when it is made."""

    def __init__(self, saved: SavedData) -> None:
        self._saved = saved
        self.today = today()
        self.latest_day = min(max(self.today, FIRST_DAY), last_day())
        """Today, unless the device's calendar is outside the tables."""
        dailies = [result for result in saved.log.results() if result.daily]
        self.wins, marks = wins_by_day(dailies), days_won(dailies)
        self.yesterday_is_open = yesterday_can_be_won(saved, marks)
        self.run = days_in_a_row(marks, self.today, yesterday_is_open=self.yesterday_is_open)
        self.run_is_a_record = self.run.current > max(
            1, days_in_a_row(marks, self.today - _DAY).best
        )

    def win_of(self, deal: Deal) -> Result | None:
        return self.wins.get(deal.date, {}).get(deal.game.name) if deal.date else None

    def left_on(self, day: datetime.date) -> list[Deal]:
        return [deal for deal in dailies_of(day) if not self._saved.histories.of(deal).result]

    def next_daily(self, after: Deal) -> Deal | None:
        """Today's come first, and of those the same game. Then the rest of that deal's day."""
        games = list(daily_series())
        start = games.index(after.game) if after.game in games else 0
        for day in filter(None, (self.latest_day, after.date)):
            if left := self.left_on(day):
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
