"""A daily's stars and a month's medal, as they are shown and named."""

import datetime

from game.phrase import Phrase, say, say_count
from game.results.dailies import Medal, Month
from web.browser.dom import Element, set_label, stamp
from web.features.share.wins import stars_count
from web.names import month_name

_NAMES = {Medal.BRONZE: say("bronze"), Medal.SILVER: say("silver"), Medal.GOLD: say("gold")}


def medal_name(medal: Medal) -> Phrase:
    return say("{metal} medal", metal=_NAMES[medal])


def medal_earned(medal: Medal, day: datetime.date) -> Phrase:
    return say("A {medal} for {month}!", medal=medal_name(medal), month=month_name(day))


def way_to_next_medal(month: Month) -> Phrase:
    if not month.next_medal:
        return say("You won on every day.")
    medal, days = month.next_medal
    if not month.days_won:
        return say("Win on {days} days for a {medal}.", days=days, medal=medal_name(medal))
    return say_count(
        "Win {count} more day for {metal}.",
        "Win {count} more days for {metal}.",
        days,
        metal=_NAMES[medal],
    )


def star_row(earned: int) -> Element:
    row = stamp("stars")
    set_label(row, stars_count(earned))
    row.dataset.earned = earned
    return row
