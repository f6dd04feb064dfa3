"""The dock's line on what is known, and its offer of the solver's proof."""

from game.solving import Verdict
from game.wording.language import say
from web.advice.worker_client import Topic, WorkerClient
from web.browser.dom import by_id, set_text
from web.browser.events import Timer
from web.play.button_commands import Command
from web.play.notices import Action, Notices
from web.play.table_state import TableState
from web.wording.companion import what_is_known
from web.worker.questions import IsWinnable

_KEPT_MILLISECONDS = 400
"""After a move the last verdict stays so long, since most are confirmed sooner."""


class ProofOffer:
    def __init__(self, state: TableState, notices: Notices, worker: WorkerClient) -> None:
        self._state, self._notices = state, notices
        self._topic = Topic(worker)
        self._outdated = Timer(lambda: self._show(Verdict.UNKNOWN))
        self._told = Verdict.UNKNOWN

    def withdraw(self, *, at_once: bool) -> None:
        self._topic.cancel()
        self._outdated.start(0 if at_once else _KEPT_MILLISECONDS)

    def look(self) -> None:
        self._topic.ask(IsWinnable(self._state.session), self._found)

    def _found(self, verdict: Verdict) -> None:
        self._outdated.cancel()
        self._show(verdict)
        if verdict not in (self._told, Verdict.UNKNOWN):
            self._notices.announce(what_is_known(self._state.session, verdict))
        self._told = verdict

    def _show(self, verdict: Verdict) -> None:
        set_text(by_id("companion-known"), what_is_known(self._state.session, verdict))
        by_id("companion-known").dataset.verdict = str(verdict)
        button, action = by_id("companion-proof"), self._action(verdict)
        button.hidden = action is None
        if action:
            set_text(button, action.label)
            button.dataset.command = action.command.value

    def _action(self, verdict: Verdict) -> Action | None:
        session = self._state.session
        if verdict is Verdict.WINNABLE:
            return Action(say("Winning line"), Command.WINNING_LINE)
        if verdict is Verdict.UNKNOWN or not session.can_undo:
            return None
        if session.deal.unknown:
            return Action(say("Restart"), Command.RESTART)
        return Action(say("Back to a win"), Command.LAST_WINNABLE)
