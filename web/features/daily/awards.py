"""A daily's stars and a month's medal, as they are shown and named."""

import datetime

from game.results.dailies import Medal, Month
from game.wording.language import say, say_count
from web.browser.dom import Element, stamp
from web.features.share.wins import stars_count
from web.names import month_name

_NAMES = {Medal.BRONZE: say("bronze"), Medal.SILVER: say("silver"), Medal.GOLD: say("gold")}


def medal_name(medal: Medal) -> str:
    return say("{metal} medal", metal=_NAMES[medal])


def medal_earned(medal: Medal, day: datetime.date) -> str:
    return say("A {medal} for {month}!", medal=medal_name(medal), month=month_name(day))


def way_to_next_medal(month: Month) -> str:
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
    row.ariaLabel, row.dataset.earned = stars_count(earned), earned
    return row
