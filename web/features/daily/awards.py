"""What the dailies bring, as it is shown: stars, a game's picture, and the awards on the shelf."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.catalog import FAMILIES
from game.deal import numbered
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.results.dailies import MOST_STARS, Medal, Month, Stars, month_of
from game.results.rating import Rating, best_rating
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import Element, part, set_label, stamp
from web.chrome.widgets import show_layout
from web.names import capitalised, figure, month_name
from web.play.daily_record import DailyRecord
from web.scene import WASTE

_PICTURED_DEAL = 7
_MEDALS = {
    Medal.BRONZE: say("Bronze medal"),
    Medal.SILVER: say("Silver medal"),
    Medal.GOLD: say("Gold medal"),
}


class Award(NamedTuple):
    emblem: str
    """A part of the template `emblems`."""
    title: Words
    detail: Words


def medal_award(medal: Medal, day: datetime.date) -> Award:
    return Award(medal.value, _MEDALS[medal], capitalised(month_name(day)))


def rating_award(rating: Rating, family: str) -> Award:
    return Award(
        "rating", str(rating.value), say("Best {game} rating", game=FAMILIES[family].title)
    )


def on_the_shelf(record: DailyRecord, ratings: Mapping[str, Sequence[Rating]]) -> Iterator[Award]:
    if days := sum(map(record.is_finished, record.wins)):
        yield Award("day", figure(days), say_count("Day done", "Days done", days))
    if stars := sum(map(record.stars_on, record.wins)):
        yield Award("stars", figure(stars), say_count("Star", "Stars", stars))
    if record.in_a_row.best > 1:
        yield Award("row", figure(record.in_a_row.best), say("Most days in a row"))
    months = sorted({day.replace(day=1) for day in record.wins})
    for medal in reversed(Medal):
        won = [month for month in months if month_of(month, record.wins).medal is medal]
        if len(won) == 1:
            yield medal_award(medal, won[0])
        elif won:
            title = say("{medal} × {count}", medal=_MEDALS[medal], count=len(won))
            yield Award(medal.value, title, say("Last in {month}", month=month_name(won[-1])))
    for family, history in ratings.items():
        if best := best_rating(history):
            yield rating_award(best, family)


def award_item(award: Award) -> Element:
    item = stamp("award", title=award.title, detail=award.detail)
    item.prepend(part(stamp("emblems"), award.emblem))
    return item


def medal_standing(month: Month) -> Phrase:
    earned = say("{medal:sentence}", medal=_MEDALS[month.medal]) if month.medal else ""
    return paragraph([earned, _way_to_next_medal(month)])


def _way_to_next_medal(month: Month) -> Phrase:
    if not month.next_medal:
        return say("You won on every day.")
    medal, days = month.next_medal
    if medal is Medal.GOLD:
        return say("For gold, win on every day. You can catch up on any that you missed.")
    if medal is Medal.SILVER:
        return say_count(
            "Win on {count} more day for silver.", "Win on {count} more days for silver.", days
        )
    if not month.days_won:
        return say("Win on {days} days for a bronze medal.", days=days)
    return say_count(
        "Win on {count} more day for a bronze medal.",
        "Win on {count} more days for a bronze medal.",
        days,
    )


def stars_of_the_day(record: DailyRecord, day: datetime.date) -> Phrase:
    most = MOST_STARS * len(record.deals_on(day))
    return say("{stars} of {most} stars", stars=record.stars_on(day), most=most)


def star_row(stars: Stars) -> Element:
    row = stamp("stars")
    set_label(row, say("{stars} of {most} stars", stars=sum(stars), most=MOST_STARS))
    for star, is_earned in zip(row.children, stars, strict=True):
        star.dataset.star = "earned" if is_earned else "open"
    return row


def picture_of(game: AnyGame) -> Element:
    return _picture(game).cloneNode(True)


@cache
def _picture(game: AnyGame) -> Element:
    picture = stamp("daily-picture")
    show_layout(picture.firstElementChild, Session(numbered(game, _PICTURED_DEAL)), WASTE)
    return picture
