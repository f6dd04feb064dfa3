"""A day's deals with their goals and stars, beside a calendar of the month and the medals."""

import datetime

from game.catalog import CATALOG
from game.daily import FIRST_DAY, daily_deal, daily_goal, daily_series, month_after
from game.deal import Deal
from game.phrase import Phrase, Words, joined, say, with_commas
from game.results.dailies import MOST_STARS, days_of_month, month_of, stars_in, stars_of
from game.results.result import CAUGHT_UP, ON_TIME, Result
from web.browser.dom import Element, by_id, document, part, set_label, set_text, stamp_choice
from web.browser.events import Timer, listen, on_choice, on_press
from web.features.share.sheet import Share
from web.features.share.wins import days_count, stars_count, win_in_brief
from web.names import capitalised, day_name, duration, month_name, moves_count, side_by_side
from web.page import Page
from web.play.clock import today
from web.play.daily_record import DailyRecord, dailies_of

from .awards import medal_name, star_row, way_to_next_medal

_MIDNIGHT_CHECK_MILLISECONDS = 1000


class DailyPanel:
    def __init__(self, page: Page) -> None:
        self._runner, self._saved, self._dialogs = page.runner, page.saved, page.dialogs
        self._today = self._day = self._month = FIRST_DAY
        self._timer = Timer(self._watch_for_midnight)
        listen(document, "visibilitychange", lambda _: self._watch_for_midnight())
        self._saved.revised.connect(lambda _: self._render() if by_id("daily").open else None)
        on_choice("daily-deals", self._play)
        on_choice("daily-months", lambda step: self._turn_to(month_after(self._month, int(step))))
        on_choice("daily-medals", self._choose_medal)
        on_choice("daily-calendar", self._choose_day)
        on_press("daily-share", lambda: page.part(Share).day(self._day, self._say_copied))

    def open(self) -> None:
        self._go_to_today()
        self._dialogs.show("daily")
        self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def play_next(self) -> None:
        """With none left, the calendar offers the earlier days."""
        if deal := DailyRecord(self._saved).next_daily(self._runner.session.deal):
            self._runner.deal(deal)
        else:
            self.open()

    def _play(self, rules: str) -> None:
        self._dialogs.close_all()
        self._runner.deal(daily_deal(CATALOG[rules], self._day))

    def _say_copied(self) -> None:
        set_text(by_id("daily-progress"), say("Copied, ready to paste."))

    def _choose_day(self, day: str) -> None:
        self._day = datetime.date.fromisoformat(day)
        self._render()
        by_id("daily-deals").querySelector("button").focus()

    def _choose_medal(self, month: str) -> None:
        self._turn_to(datetime.date.fromisoformat(month))
        by_id("daily-earlier").focus()

    def _turn_to(self, month: datetime.date) -> None:
        self._month = month
        self._render()

    def _go_to_today(self) -> None:
        record = DailyRecord(self._saved)
        self._today, self._day = record.today, record.latest_day
        self._month = self._day.replace(day=1)
        self._render(record)

    def _watch_for_midnight(self) -> None:
        if by_id("daily").open:
            if today() != self._today:
                self._go_to_today()
            self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def _render(self, record: DailyRecord | None = None) -> None:
        record, day = record or DailyRecord(self._saved), self._day
        set_text(by_id("daily-run"), days_count(record.run.current))
        set_text(by_id("daily-best"), days_count(record.run.best))
        stars = sum(stars_in(wins.values()) for wins in record.wins.values())
        set_text(by_id("daily-stars"), f"{stars:,}")
        by_id("daily-late").hidden = not record.yesterday_is_open
        by_id("daily-none").hidden = record.today == record.latest_day
        name = day_name(day, record.today)
        set_text(by_id("daily-day"), say("Today, {day}", day=name) if day == record.today else name)
        set_text(by_id("daily-progress"), _progress(record, day))
        by_id("daily-share").hidden = day not in record.wins
        rows = (self._row(deal, record.win_of(deal)) for deal in dailies_of(day))
        by_id("daily-deals").replaceChildren(*rows)
        draw_month(record, self._month, day, with_times=self._saved.settings.is_on("clock"))
        draw_medals(record)

    def _row(self, deal: Deal, win: Result | None) -> Element:
        detail = self._figures(win) if win else _goal(deal)
        if theirs := self._saved.win_to_beat(deal):
            friend = say("Friend: {win}", win=win_in_brief(deal, theirs))
            detail = joined("\n", [detail, friend])
        status = "" if win else self._status(deal)
        row = stamp_choice(
            "row", deal.game.name, title=deal.game.full_title, detail=detail, status=status
        )
        if win:
            part(row, "status").append(star_row(sum(stars_of(win))))
        return row

    def _figures(self, win: Result) -> Phrase:
        return side_by_side(
            say("Caught up") if win.daily == CAUGHT_UP else say("Won"),
            duration(win.seconds) if self._saved.settings.is_on("clock") else "",
            moves_count(win.moves),
        )

    def _status(self, deal: Deal) -> Phrase:
        if result := self._saved.histories.of(deal).result:
            return say("Won, not as a daily") if result.won else say("Solved")
        return say("Continue") if self._saved.games.of_deal(deal) else say("Play")


def _goal(deal: Deal) -> Words:
    goal = daily_goal(deal.game, deal.date)
    return say("Goal: {task}", task=goal.task) if goal else ""


def _progress(record: DailyRecord, day: datetime.date) -> Phrase:
    wins = record.wins.get(day, {}).values()
    stars = say(
        "{stars} of {most} stars", stars=stars_in(wins), most=MOST_STARS * len(daily_series())
    )
    return side_by_side("" if record.left_on(day) else say("All done"), stars)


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
            set_label(item.firstElementChild, with_commas((month_name(month), medal_name(medal))))
    by_id("daily-medals").replaceChildren(*items)


def _cell(
    record: DailyRecord, day: datetime.date, chosen: datetime.date, *, with_time: bool
) -> Element:
    cell = stamp_choice("day", str(day), number=str(day.day))
    facts: list[Words] = [day_name(day, record.today)]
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
        facts += [stars_count(stars), time]
    set_label(cell, with_commas(facts))
    cell.ariaPressed = str(day == chosen).lower()
    cell.ariaCurrent = "date" if day == record.today else "false"
    cell.disabled = day > record.latest_day
    return cell
