"""The header's light, which answers “Can I still win?” after every move."""

from game.solving import Verdict
from game.wording.language import say
from web.browser.dom import by_id, set_text
from web.browser.events import Timer
from web.play.table_state import TableState
from web.saves.settings import Settings
from web.worker.questions import IsWinnable

from .dead_end_check import SETTLE_MILLISECONDS
from .worker_client import Topic, WorkerClient

_WORDS = {
    Verdict.WINNABLE: say("Yes"),
    Verdict.UNWINNABLE: say("No"),
    Verdict.UNKNOWN: say("Not sure"),
    None: "…",
}


class WinnableLight:
    def __init__(self, state: TableState, settings: Settings, worker: WorkerClient) -> None:
        self._state, self._runner, self._settings = state, state.runner, settings
        self._topic = Topic(worker)
        self._timer = Timer(self._look)
        state.switched.connect(lambda _: self._changed())
        settings.changed.connect(lambda _: self._changed())

    def _changed(self) -> None:
        self._topic.cancel()
        self._timer.start(SETTLE_MILLISECONDS)

    def _look(self) -> None:
        state, runner = self._state, self._runner
        is_on = self._settings.is_on("light") and state.is_playing and not runner.play.is_won
        by_id("light").hidden = not is_on
        _show(None)
        if is_on and not runner.session.awaits_cards:
            self._topic.ask(IsWinnable(runner.session), self._lit, lambda _: _show(Verdict.UNKNOWN))

    def _lit(self, verdict: Verdict) -> None:
        _show(verdict)
        if not self._runner.play.hints:
            self._runner.note_help(self._runner.session.deal)


def _show(verdict: Verdict | None) -> None:
    by_id("light").dataset.verdict = str(verdict or "thinking")
    set_text(by_id("light-verdict"), _WORDS[verdict])
