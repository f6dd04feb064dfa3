"""A day's deals with their goals and stars, the shelf, and a calendar of the month."""

import datetime

from game.catalog import CATALOG, family_of
from game.daily import FIRST_DAY, daily_deal, daily_goal, daily_series, month_after
from game.deal import Deal
from game.phrase import Phrase, Words, joined, say, say_as, with_commas
from game.results.dailies import days_of_month, month_of
from game.results.result import CAUGHT_UP, ON_TIME, Result
from game.rules import Outcome
from game.text.nicknames import in_a_sentence
from web.browser.dom import Element, by_id, document, part, set_label, set_text, stamp, stamp_choice
from web.browser.events import Timer, listen, on_choice, on_press
from web.browser.language import first_weekday
from web.features.share.sheet import Share
from web.features.share.wins import days_in_a_row, scores, stars_count, their_result
from web.names import (
    DEALT_NAMES,
    capitalised,
    day_name,
    duration,
    month_name,
    moves_count,
    side_by_side,
)
from web.page import Page
from web.play.clock import today
from web.play.daily_record import (
    DailyRecord,
    choose_my_day,
    dailies_of,
    has_chosen_a_day,
    keep_if_finished,
)

from .awards import (
    award_item,
    medal_standing,
    on_the_shelf,
    picture_of,
    star_row,
    stars_of_the_day,
)
from .levels import DailyLevels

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
        self._levels = page.part(DailyLevels)
        self._levels.found.connect(lambda _: self._name_the_levels())
        self._rows: dict[Deal, Element] = {}
        self._switches = {
            game: stamp("daily-switch", title=game.full_title) for game in daily_series()
        }
        by_id("daily-series").replaceChildren(*self._switches.values())
        listen(by_id("daily-series"), "change", lambda _: self._choose_series())
        on_choice("daily-calendar", self._choose_day)
        on_press("daily-share", lambda: page.part(Share).day(self._day, self._say_copied))

    def open(self) -> None:
        by_id("daily-choose").open = False
        self._go_to_today()
        self._dialogs.show("daily")
        self._timer.start(_MIDNIGHT_CHECK_MILLISECONDS)

    def play_next(self) -> None:
        """With none left, the calendar offers the earlier days."""
        after, is_lost = self._runner.session.deal, self._runner.outcome is Outcome.LOST
        if deal := DailyRecord(self._saved).next_daily(after, is_lost=is_lost):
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
        by_id("daily-choose").open = False
        self._render()
        by_id("daily-deals").querySelector("button").focus()

    def _choose_series(self) -> None:
        chosen = [game for game, one in self._switches.items() if one.lastElementChild.checked]
        choose_my_day(self._saved, chosen)
        keep_if_finished(self._saved, self._day)
        self._render()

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
        by_id("daily-late").hidden = not record.yesterday_is_open
        by_id("daily-none").hidden = record.today == record.latest_day
        name = day_name(day, record.today)
        set_text(by_id("daily-day"), say("Today, {day}", day=name) if day == record.today else name)
        set_text(by_id("daily-progress"), _progress(record, day))
        by_id("daily-share").hidden = day not in record.wins
        self._rows = {deal: self._row(record, deal) for deal in self._deals_to_list(record)}
        by_id("daily-deals").replaceChildren(*self._rows.values())
        self._name_the_levels()
        self._levels.look_for(self._rows)
        for game, switch in self._switches.items():
            switch.lastElementChild.checked = game in record.games
            switch.lastElementChild.disabled = [game] == record.games
        draw_month(record, self._month, day)
        self._draw_the_shelf(record)

    def _deals_to_list(self, record: DailyRecord) -> list[Deal]:
        """Also those outside the player's day that are under way, or that a friend has sent.

        Until a day is chosen, also that of the game on the table, which is the one looked for.
        """
        saved, own = self._saved, record.deals_on(self._day)
        deals = dailies_of(self._day)
        if not has_chosen_a_day(saved):
            on_table = family_of(self._runner.session.game)
            own += [one for one in deals if family_of(one.game) is on_table]
        return [
            one
            for one in deals
            if one in own or saved.games.of_deal(one) or saved.friends_games(one)
        ]

    def _name_the_levels(self) -> None:
        for deal, row in self._rows.items():
            level = self._levels.of(deal)
            set_text(part(row, "level"), DEALT_NAMES[level] if level else "")

    def _draw_the_shelf(self, record: DailyRecord) -> None:
        awards = list(on_the_shelf(record, self._saved.rating_histories()))
        by_id("shelf").replaceChildren(*map(award_item, awards))
        by_id("shelf-empty").hidden = bool(awards)
        friends = scores(self._saved).values()
        lines = (
            stamp("figure", name=in_a_sentence(one.name), value=one.in_words) for one in friends
        )
        by_id("friends-scores").replaceChildren(*lines)
        by_id("friends").hidden = not friends

    def _row(self, record: DailyRecord, deal: Deal) -> Element:
        win = record.win_of(deal)
        friends = (their_result(deal, one) for one in self._saved.friends_games(deal)[:1])
        row = stamp_choice(
            "daily-row",
            deal.game.name,
            title=deal.game.full_title,
            detail=joined("\n", [self._detail(record, deal, win), *friends]),
            status="" if win else self._status(deal),
        )
        row.firstElementChild.prepend(picture_of(deal.game))
        if win:
            part(row, "status").append(star_row(record.stars_of(win)))
        return row

    def _detail(self, record: DailyRecord, deal: Deal, win: Result | None) -> Words:
        if not (goal := daily_goal(deal.game, deal.date)):
            return ""
        if not win:
            return goal.task
        if not (record.stars_of(win).reached_goal or self._saved.histories.of(deal).line_shown):
            return joined("\n", [goal.task, say("Play again for its star")])
        took = (
            duration(win.seconds) if self._saved.settings.is_on("clock") else moves_count(win.moves)
        )
        return say("Won in {took}", took=took)

    def _status(self, deal: Deal) -> Phrase:
        if result := self._saved.histories.of(deal).result:
            return say("Won, not as a daily") if result.won else say("Solved")
        return say("Continue") if self._saved.games.of_deal(deal) else say("Play")


def _progress(record: DailyRecord, day: datetime.date) -> Phrase:
    return side_by_side(
        say_as("a day’s dailies", "Done")
        if record.is_finished(day) and not record.left_on(day)
        else "",
        stars_of_the_day(record, day),
        days_in_a_row(record.in_a_row.current) if day == record.today else "",
    )


def draw_month(record: DailyRecord, month: datetime.date, chosen: datetime.date) -> None:
    set_text(by_id("daily-month"), capitalised(month_name(month)))
    by_id("daily-earlier").ariaDisabled = str(month <= FIRST_DAY).lower()
    by_id("daily-later").ariaDisabled = str(month_after(month, 1) > record.latest_day).lower()
    set_text(by_id("daily-next-medal"), medal_standing(month_of(month, record.wins)))
    cells = [_cell(record, day, chosen) for day in days_of_month(month)]
    days_before = (month.isoweekday() - first_weekday()) % 7
    for column, heading in enumerate(by_id("daily-weekdays").children):
        day = month + datetime.timedelta(column - days_before)
        set_text(heading, say("{day:weekday}", day=day))
    cells[0].style.gridColumnStart = days_before + 1
    by_id("daily-calendar").replaceChildren(*cells)


def _cell(record: DailyRecord, day: datetime.date, chosen: datetime.date) -> Element:
    cell = stamp_choice("day", str(day), number=str(day.day))
    facts: list[Words] = [day_name(day, record.today)]
    if wins := record.wins.get(day, {}).values():
        marks, stars = [win.daily for win in wins], record.stars_on(day)
        cell.dataset.won = ON_TIME if ON_TIME in marks else CAUGHT_UP
        # Drawn by the style sheet: the cell's label has the same in words.
        part(cell, "stars").dataset.figure = stars
        if count := marks.count(ON_TIME):
            facts.append(say("{count} won", count=count))
        if count := marks.count(CAUGHT_UP):
            facts.append(say("{count} caught up", count=count))
        facts.append(stars_count(stars))
    set_label(cell, with_commas(facts))
    cell.ariaPressed = str(day == chosen).lower()
    cell.ariaCurrent = "date" if day == record.today else "false"
    cell.disabled = day > record.latest_day
    return cell
