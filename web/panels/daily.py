"""Today's deals, the calendar of earlier days, and the run of days won."""

import datetime

from game.catalog import CATALOG
from game.daily.deals import FIRST_DAY, daily_deal, daily_series, last_day
from game.daily.runs import DaysWon, days_won, runs
from game.deal import Deal
from game.results.result import CAUGHT_UP, ON_TIME
from game.text.compact import encode_deal
from game.wording.language import say, say_count, with_commas
from web.browser.dialogs import Dialogs
from web.browser.dom import Element, by_id, document, part, set_text, stamp, stamp_choice
from web.browser.events import Timer, listen, on_choice
from web.play.clock import today
from web.play.game_runner import GameRunner
from web.play.yesterdays_daily import yesterday_can_be_won
from web.saves.saved_data import SavedData
from web.wording.names import day_name, month_name

_MARKS = {ON_TIME: say("Won"), CAUGHT_UP: say("Caught up")}
_MIDNIGHT_CHECK_MILLISECONDS = 1000


class DailyPanel:
    def __init__(self, runner: GameRunner, saved: SavedData, dialogs: Dialogs) -> None:
        self._runner, self._saved, self._dialogs = runner, saved, dialogs
        self._today = self._day = self._month = FIRST_DAY
        self._timer = Timer(self._watch_for_midnight)
        listen(document, "visibilitychange", lambda _: self._watch_for_midnight())
        self._saved.revised.connect(lambda _: self._render() if by_id("daily").open else None)
        on_choice("daily-deals", self._play)
        on_choice("daily-months", self._turn_month)
        on_choice("daily-calendar", self._choose_day)

    def open(self) -> None:
        self._go_to_today()
        self._dialogs.show("daily")
        self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def _play(self, rules: str) -> None:
        self._dialogs.close_all()
        self._runner.deal(daily_deal(CATALOG[rules], self._day))

    def _choose_day(self, day: str) -> None:
        self._day = datetime.date.fromisoformat(day)
        self._render()
        by_id("daily-deals").querySelector("button").focus()

    def _turn_month(self, step: str) -> None:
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
        won = days_won(self._saved.log.results())
        is_late = yesterday_can_be_won(self._saved, won)
        run = runs(won, self._today, yesterday_is_open=is_late)
        set_text(by_id("daily-run"), _days(run.current))
        set_text(by_id("daily-best"), _days(run.best))
        by_id("daily-late").hidden = not is_late
        name = day_name(self._day, self._today)
        set_text(
            by_id("daily-day"), say("Today, {day}", day=name) if self._day == self._today else name
        )
        by_id("daily-none").hidden = self._today == self._latest
        deals = (daily_deal(game, self._day) for game in daily_series())
        by_id("daily-deals").replaceChildren(*(self._row(deal, won) for deal in deals))
        self._render_month(won)

    def _row(self, deal: Deal, won: DaysWon) -> Element:
        mark = won.get(self._day, {}).get(deal.game.name, "")
        status = _MARKS.get(mark) or self._status(deal)
        row = stamp_choice("row", deal.game.name, title=deal.game.full_title, status=status)
        row.dataset.won = mark
        return row

    def _status(self, deal: Deal) -> str:
        if result := self._saved.histories.of(deal).result:
            return say("Won, but not as a daily") if result.won else say("Solved")
        is_begun = any(one.deal == encode_deal(deal) for one in self._saved.unfinished.records())
        return say("Continue") if is_begun else say("Play")

    def _render_month(self, won: DaysWon) -> None:
        month = self._month
        set_text(by_id("daily-month"), month_name(month))
        by_id("daily-earlier").ariaDisabled = str(month <= FIRST_DAY).lower()
        by_id("daily-later").ariaDisabled = str(_month_after(month, 1) > self._latest).lower()
        length = (_month_after(month, 1) - month).days
        days = [self._cell(month.replace(day=day + 1), won) for day in range(length)]
        days[0].style.gridColumnStart = month.isoweekday()
        by_id("daily-calendar").replaceChildren(*days)

    def _cell(self, day: datetime.date, won: DaysWon) -> Element:
        marks = [won.get(day, {}).get(game.name, "") for game in daily_series()]
        cell = stamp_choice("day", str(day), number=str(day.day))
        for mark in marks:
            part(cell, "dots").append(dot := stamp("dot"))
            dot.dataset.won = mark
        facts = [day_name(day, self._today)]
        if count := marks.count(ON_TIME):
            facts.append(say("{count} won", count=count))
        if count := marks.count(CAUGHT_UP):
            facts.append(say("{count} caught up", count=count))
        cell.ariaLabel = with_commas(facts)
        cell.ariaPressed = str(day == self._day).lower()
        cell.ariaCurrent = "date" if day == self._today else "false"
        cell.disabled = day > self._latest
        return cell


def _days(count: int) -> str:
    return say_count("{count} day", "{count} days", count)


def _month_after(month: datetime.date, step: int) -> datetime.date:
    year, index = divmod(month.year * 12 + month.month - 1 + step, 12)
    return datetime.date(year, index + 1, 1)
