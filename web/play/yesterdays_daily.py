"""The hours after midnight, in which a daily that was begun the day before can still be won."""

import datetime

from game.daily.deals import day_served, parse_date
from game.daily.runs import DaysWon, timeliness
from game.results.result import ON_TIME
from web.saves.saved_data import SavedData

from .clock import day_of, local_now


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
