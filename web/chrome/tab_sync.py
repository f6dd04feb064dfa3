"""Keeps this tab and the storage in step: other tabs, a hidden page, and chores."""

from collections.abc import Iterator

from game.daily import LAST_DAY
from game.phrase import say
from web.browser.dom import document, window
from web.browser.events import Event, Timer, listen
from web.page import Page
from web.play.clock import today
from web.play.first_game import can_still_be_on_time, is_overdue, todays_daily
from web.play.game_runner import Cause, Change, ClockHold
from web.play.notices import Action, Message
from web.saves import settings
from web.saves.game_store import TABLE_KEY
from web.saves.safe_store import PREFIX
from web.saves.saved_data import CACHE_KEYS

_CHORE_MILLISECONDS = 10
_READ_AHEAD_AFTER_MILLISECONDS = 1500
_BURST_MILLISECONDS = 50
_DAY_CHECK_MILLISECONDS = 30_000
_OF_NO_CONCERN = (*CACHE_KEYS, TABLE_KEY)
_NEW_DAY = Message(
    say("A new day, and new dailies"),
    say("They will wait until you are ready."),
    (Action(say("Today’s daily"), "next-daily"),),
)


class TabSync:
    def __init__(self, page: Page) -> None:
        saved = page.saved
        self._notices, self._day = page.notices, today()
        self._state, self._runner, self._saved = page.state, page.state.runner, saved
        self._unread: Iterator[None] = saved.log.read_ahead()
        self._reader = Timer(self._read_ahead)
        self._reader.start(_READ_AHEAD_AFTER_MILLISECONDS)
        self._tidier = Timer(saved.tidy)
        # The end of a game is several keys, which arrive one by one.
        self._burst = Timer(lambda: saved.revised.send(None))
        self._day_check = Timer(self._check_the_day)
        self._day_check.start(_DAY_CHECK_MILLISECONDS)
        self._runner.changed.connect(self._changed)
        listen(window, "storage", self._changed_elsewhere)
        listen(window, "pagehide", lambda _: self._runner.save_clock())
        listen(document, "visibilitychange", lambda _: self._visibility())
        self._runner.hold_clock(ClockHold.TAB_HIDDEN, held=document.hidden)

    def _changed(self, change: Change) -> None:
        if change.result or change.cause in (Cause.DEALT, Cause.RESUMED):
            self._tidier.start(_CHORE_MILLISECONDS)

    def _read_ahead(self) -> None:
        for _ in self._unread:
            self._reader.start(_CHORE_MILLISECONDS)
            break

    def _visibility(self) -> None:
        runner = self._runner
        runner.refresh()
        runner.hold_clock(ClockHold.TAB_HIDDEN, held=document.hidden)
        # An installed app is never reloaded: it comes back in the morning as it was left.
        if not document.hidden:
            self._replace_overdue_daily()
            self._point_to_a_new_day()

    def _check_the_day(self) -> None:
        """A daily that is in sight at midnight stays for as long as it can keep the run going."""
        if not can_still_be_on_time(self._runner.in_hand):
            self._replace_overdue_daily()
        if not document.hidden:
            self._point_to_a_new_day()
        self._day_check.start(_DAY_CHECK_MILLISECONDS)

    def _point_to_a_new_day(self) -> None:
        """Once, and not over a review."""
        if self._day == today() or not self._state.is_playing:
            return
        is_later, self._day = self._day < today() <= LAST_DAY, today()
        self._state.changed.send(None)
        in_hand = self._runner.in_hand
        result_shows_the_day = in_hand.is_won and in_hand.session.deal.date
        if is_later and in_hand.session.deal.date != self._day and not result_shows_the_day:
            self._notices.show(_NEW_DAY)

    def _replace_overdue_daily(self) -> None:
        if self._state.is_playing and is_overdue(self._runner.in_hand):
            self._runner.deal(todays_daily(self._runner.in_hand))

    def _changed_elsewhere(self, event: Event) -> None:
        if not str(event.key).startswith(PREFIX):
            return
        self._saved.store.changed_elsewhere(key := event.key.removeprefix(PREFIX))
        if key == settings.KEY:
            self._saved.settings.reload()
        elif key not in _OF_NO_CONCERN:
            self._burst.start(_BURST_MILLISECONDS)
