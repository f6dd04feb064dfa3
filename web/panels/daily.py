"""Today's three deals, the calendar of earlier days, and the run of days won."""

import datetime
from typing import TYPE_CHECKING

from game.daily.deals import FIRST_DAY, daily_deal, daily_series, last_day
from game.daily.runs import DaysWon, days_won, runs
from game.results.result import CAUGHT_UP, ON_TIME
from game.text.compact import encode_deal
from game.text.links import Link
from game.words import count_of
from web.clock import today
from web.dom import Element, Timer, by_id, command_button, document, listen, part, set_text
from web.wording import MONTHS, day_name

if TYPE_CHECKING:
    from web.app import App

_MARKS = {ON_TIME: "Won", CAUGHT_UP: "Caught up"}
_MIDNIGHT_CHECK_MILLISECONDS = 1000


class DailyPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._today = self._day = self._month = FIRST_DAY
        self._timer = Timer(self._watch_for_midnight)
        listen(document, "visibilitychange", lambda _: self._watch_for_midnight())

    def open(self) -> None:
        self._go_to_today()
        self._app.show_dialog("daily")
        self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def choose_day(self, day: str) -> None:
        self._day = datetime.date.fromisoformat(day)
        self._render()
        by_id("daily-deals").querySelector("button").focus()

    def turn_month(self, step: str) -> None:
        self._month = _month_after(self._month, int(step))
        self._render()

    @property
    def _latest(self) -> datetime.date:
        return min(max(self._today, FIRST_DAY), last_day())

    def _go_to_today(self) -> None:
        self._today = today()
        self._day, self._month = self._latest, self._latest.replace(day=1)
        self._render()

    def _watch_for_midnight(self) -> None:
        if by_id("daily").open:
            if today() != self._today:
                self._go_to_today()
            self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def _render(self) -> None:
        won = days_won(self._app.shelf.log.results())
        run, name = runs(won, self._today), day_name(self._day, self._today)
        set_text(by_id("daily-run"), count_of(run.current, "day"))
        set_text(by_id("daily-best"), count_of(run.best, "day"))
        set_text(by_id("daily-day"), f"Today, {name}" if self._day == self._today else name)
        by_id("daily-none").hidden = self._today == self._latest
        self._list_deals(won)

        month = self._month
        set_text(by_id("daily-month"), f"{MONTHS[month.month - 1]} {month.year}")
        by_id("daily-earlier").ariaDisabled = str(month <= FIRST_DAY).lower()
        by_id("daily-later").ariaDisabled = str(_month_after(month, 1) > self._latest).lower()
        length = (_month_after(month, 1) - month).days
        days = [self._cell(month.replace(day=day + 1), won) for day in range(length)]
        days[0].style.gridColumnStart = month.isoweekday()
        by_id("daily-calendar").replaceChildren(*days)

    def _list_deals(self, won: DaysWon) -> None:
        begun = {record.deal for record in self._app.shelf.games.unfinished()}
        rows = []
        for game in daily_series():
            deal, mark = daily_deal(game, self._day), won.get(self._day, {}).get(game.name, "")
            status = _MARKS.get(mark, "Continue" if encode_deal(deal) in begun else "Play")
            texts = {"title": game.full_title, "status": status}
            rows.append(command_button("row", "open-link", str(Link(deal)), **texts))
            rows[-1].dataset.won = mark
        by_id("daily-deals").replaceChildren(*rows)

    def _cell(self, day: datetime.date, won: DaysWon) -> Element:
        marks = [won.get(day, {}).get(game.name, "") for game in daily_series()]
        cell = command_button("day", "daily-day", str(day), number=str(day.day))
        for dot, mark in zip(part(cell, "dots").children, marks, strict=True):
            dot.dataset.won = mark
        counts = [
            f"{marks.count(mark)} {word.lower()}" for mark, word in _MARKS.items() if mark in marks
        ]
        cell.ariaLabel = ", ".join([day_name(day, self._today), *counts])
        cell.ariaPressed = str(day == self._day).lower()
        cell.ariaCurrent = "date" if day == self._today else "false"
        cell.disabled = day > self._latest
        return cell


def _month_after(month: datetime.date, step: int) -> datetime.date:
    year, index = divmod(month.year * 12 + month.month - 1 + step, 12)
    return datetime.date(year, index + 1, 1)
