"""A month of dailies, each day with its stars and time, and the medals."""

import datetime

from game.daily.deals import FIRST_DAY, month_after
from game.daily.stars import days_of_month, month_of, stars_in
from game.results.result import CAUGHT_UP, ON_TIME
from game.wording.language import say, with_commas
from web.browser.dom import Element, by_id, part, set_text, stamp_choice
from web.play.daily_record import DailyRecord
from web.wording.medals import medal_name, way_to_next_medal
from web.wording.names import capitalised, day_name, duration, month_name
from web.wording.wins import stars_count


def draw_month(
    record: DailyRecord, month: datetime.date, chosen: datetime.date, *, with_times: bool
) -> None:
    set_text(by_id("daily-month"), month_name(month))
    by_id("daily-earlier").ariaDisabled = str(month <= FIRST_DAY).lower()
    by_id("daily-later").ariaDisabled = str(month_after(month, 1) > record.latest_day).lower()
    standing = month_of(month, record.wins)
    medal = standing.medal
    by_id("daily-medal").dataset.medal = medal.value if medal else ""
    set_text(by_id("daily-medal"), capitalised(medal_name(medal)) if medal else "")
    set_text(by_id("daily-next-medal"), way_to_next_medal(standing))
    cells = [_cell(record, day, chosen, with_time=with_times) for day in days_of_month(month)]
    cells[0].style.gridColumnStart = month.isoweekday()
    by_id("daily-calendar").replaceChildren(*cells)


def draw_medals(record: DailyRecord) -> None:
    items = []
    for month in sorted({day.replace(day=1) for day in record.wins}, reverse=True):
        if medal := month_of(month, record.wins).medal:
            items.append(item := stamp_choice("medal", str(month), month=month_name(month)))
            part(item, "month").dataset.medal = medal.value
            item.firstElementChild.ariaLabel = with_commas((month_name(month), medal_name(medal)))
    by_id("daily-medals").replaceChildren(*items)


def _cell(
    record: DailyRecord, day: datetime.date, chosen: datetime.date, *, with_time: bool
) -> Element:
    cell = stamp_choice("day", str(day), number=str(day.day))
    facts = [day_name(day, record.today)]
    if wins := record.wins.get(day, {}).values():
        marks, stars = [win.daily for win in wins], stars_in(wins)
        time = duration(sum(win.seconds for win in wins)) if with_time else ""
        cell.dataset.won = ON_TIME if ON_TIME in marks else CAUGHT_UP
        # Drawn by the style sheet: the cell's label has the same in words.
        part(cell, "stars").dataset.figure, part(cell, "time").dataset.figure = stars, time
        if count := marks.count(ON_TIME):
            facts.append(say("{count} won", count=count))
        if count := marks.count(CAUGHT_UP):
            facts.append(say("{count} caught up", count=count))
        facts += filter(None, (stars_count(stars), time))
    cell.ariaLabel = with_commas(facts)
    cell.ariaPressed = str(day == chosen).lower()
    cell.ariaCurrent = "date" if day == record.today else "false"
    cell.disabled = day > record.latest_day
    return cell
