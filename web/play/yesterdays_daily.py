"""The hours after midnight, in which a daily that was begun the day before can still be won."""

import datetime

from game.daily.runs import DaysWon, timeliness
from game.results.result import ON_TIME
from web.saves.saved_data import SavedData

from .clock import local_now
from .game_in_hand import GameInHand


def yesterday_can_be_won(saved: SavedData, won: DaysWon) -> bool:
    now = local_now()
    yesterday = now.date() - datetime.timedelta(days=1)
    if (
        ON_TIME in won.get(yesterday, {}).values()
        or timeliness(yesterday, yesterday, now) != ON_TIME
    ):
        return False
    dailies = (saved.unfinished.open(one.id) for one in saved.unfinished.records() if one.daily)
    return any(
        play.session.deal.date == yesterday
        and timeliness(yesterday, play.begun or now.date(), now) == ON_TIME
        and not saved.histories.of(play.session.deal).line_shown
        for play in map(GameInHand.resumed, filter(None, dailies))
    )
