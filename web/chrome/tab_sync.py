"""Keeps this tab and the storage in step: other tabs, a hidden page, and chores."""

from collections.abc import Iterator

from web.browser.dom import document, window
from web.browser.events import Event, Timer, listen
from web.play.first_game import can_still_be_on_time, is_overdue, todays_daily
from web.play.game_runner import Change, ClockHold
from web.play.table_state import TableState
from web.saves import last_table, ready_deals, settings
from web.saves.safe_store import PREFIX
from web.saves.saved_data import SavedData

from . import first_frame

_CHORE_MILLISECONDS = 10
_READ_AHEAD_AFTER_MILLISECONDS = 1500
_BURST_MILLISECONDS = 50
_DAY_CHECK_MILLISECONDS = 30_000
_OF_NO_CONCERN = (first_frame.KEY, last_table.KEY, ready_deals.KEY)


class TabSync:
    def __init__(self, state: TableState, saved: SavedData) -> None:
        self._state, self._runner, self._saved = state, state.runner, saved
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
        if change.result or self._runner.play.revision <= 1:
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

    def _check_the_day(self) -> None:
        """A daily that is in sight at midnight stays for as long as it can keep the run going."""
        if not can_still_be_on_time(self._runner.play):
            self._replace_overdue_daily()
        self._day_check.start(_DAY_CHECK_MILLISECONDS)

    def _replace_overdue_daily(self) -> None:
        if self._state.is_playing and is_overdue(self._runner.play):
            self._runner.deal(todays_daily(self._runner.play))

    def _changed_elsewhere(self, event: Event) -> None:
        if not str(event.key).startswith(PREFIX):
            return
        self._saved.store.changed_elsewhere(key := event.key.removeprefix(PREFIX))
        if key == settings.KEY:
            self._saved.settings.reload()
        elif key not in _OF_NO_CONCERN:
            self._burst.start(_BURST_MILLISECONDS)
