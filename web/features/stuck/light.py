"""The header's light, which says after every move whether the game can still be won."""

from game.phrase import Words, say
from game.solving import Verdict
from web.browser.dom import by_id, set_text
from web.browser.events import Timer
from web.page import Page
from web.play.live_stars import help_costs_a_star
from web.worker.questions import IsWinnable
from web.worker_client import SETTLE_MILLISECONDS, Topic

_WORDS: dict[Verdict | None, Words] = {
    Verdict.WINNABLE: say("Yes"),
    Verdict.UNWINNABLE: say("No"),
    Verdict.UNKNOWN: say("Not sure"),
    None: "…",
}


class WinnableLight:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._runner, self._settings = state, state.runner, page.settings
        self._topic = Topic(page.worker)
        self._timer = Timer(self._look)
        self._is_held_back = False
        state.runner.noted.connect(lambda _: self._changed() if self._is_held_back else None)
        state.switched.connect(lambda _: self._changed())
        page.settings.changed.connect(lambda _: self._changed())

    def _changed(self) -> None:
        self._topic.cancel()
        self._timer.start(SETTLE_MILLISECONDS)

    def _look(self) -> None:
        state, runner = self._state, self._runner
        is_on = self._settings.is_on("light") and state.is_playing and not runner.in_hand.is_won
        by_id("light").hidden = not is_on
        _show(None)
        self._is_held_back = is_on and help_costs_a_star(runner)
        if self._is_held_back:  # It counts as a hint. A press on it asks the player first.
            set_text(by_id("light-verdict"), "?")
        elif is_on and not runner.session.awaits_cards:
            self._topic.ask(IsWinnable(runner.session), self._lit, lambda _: _show(Verdict.UNKNOWN))

    def _lit(self, verdict: Verdict) -> None:
        _show(verdict)
        if not self._runner.in_hand.hints:
            self._runner.note_help(self._runner.session.deal)


def _show(verdict: Verdict | None) -> None:
    by_id("light").dataset.verdict = str(verdict or "thinking")
    set_text(by_id("light-verdict"), _WORDS[verdict])
