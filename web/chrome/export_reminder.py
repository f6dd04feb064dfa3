"""Asks the browser to keep the player's data, and now and then says so if it will not promise."""

from web.browser.dom import by_id
from web.browser.events import start_task
from web.browser.storage import is_persistent
from web.play.game_runner import Change, GameRunner
from web.saves.results_log import ResultsLog

_FIRST_AT_WINS, _THEN_EVERY = 3, 25


class ExportReminder:
    def __init__(self, runner: GameRunner, log: ResultsLog) -> None:
        self._log = log
        self._has_asked = self._is_shown = False
        runner.changed.connect(self._changed)

    def _changed(self, change: Change) -> None:
        if self._is_shown:
            self._show(shown=False)
        # Some browsers ask the player, so this waits until there is a win to keep.
        if change.result and change.result.won:
            start_task(self._remind_if_due())

    async def _remind_if_due(self) -> None:
        must_ask, self._has_asked = not self._has_asked, True
        if not await is_persistent(ask=must_ask):
            wins = sum(result.won for result in self._log.results())
            self._show(shown=wins == _FIRST_AT_WINS or wins % _THEN_EVERY == 0)

    def _show(self, *, shown: bool) -> None:
        self._is_shown = shown
        by_id("export-reminder").hidden = not shown
