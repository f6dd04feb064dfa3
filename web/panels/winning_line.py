"""The solver's winning line: asks first if it costs a win and looks for it."""

from collections.abc import Callable

from game.deal import Deal
from game.session import Session
from game.solving import Solution, Verdict
from game.wording.language import say
from web.advice.winnable_check import looking, verdict_message
from web.advice.worker_client import Topic, WorkerClient
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id
from web.browser.events import on_press
from web.play.notices import Notices
from web.play.table_state import TableState
from web.saves.deal_history import DealHistories
from web.worker.questions import HowToWin

from .line_player import LinePlayer


class WinningLinePanel:
    def __init__(
        self,
        state: TableState,
        histories: DealHistories,
        notices: Notices,
        dialogs: Dialogs,
        player: LinePlayer,
        worker: WorkerClient,
    ) -> None:
        self._state, self._notices, self._dialogs = state, notices, dialogs
        self._histories, self._player = histories, player
        self._topic = Topic(worker)
        self._if_agreed: Callable[[], None] = lambda: None
        state.switched.connect(lambda _: self._topic.cancel())
        on_press("confirm-line", self._agree)

    def offer(self, start: Session, first: Callable[[], None] = lambda: None) -> None:
        """From this position. `first` is done once the player has agreed, before the search."""

        def agreed() -> None:
            first()
            self._look_for(Session(start.deal, start.moves))

        self.ask_first(start.deal, agreed)

    def ask_first(self, deal: Deal, agreed: Callable[[], None]) -> None:
        """If seeing a winning line of this deal would cost a win."""
        self._if_agreed = agreed
        if self._state.runner.line_would_cost_a_win(deal):
            by_id("line-costs-run").hidden = deal.date is None
            self._dialogs.show("line-cost")
        else:
            self._agree()

    def _agree(self) -> None:
        self._dialogs.close_all()
        self._if_agreed()

    def _look_for(self, start: Session) -> None:
        show = self._notices.show
        show(looking(start.deal)._replace(cancel=self._topic.cancel))
        self._topic.ask(HowToWin(start), lambda found: self._found(start, found), show)

    def _found(self, start: Session, found: Solution) -> None:
        state, deal = self._state, start.deal
        if found.verdict is not Verdict.WINNABLE:
            state.runner.note_help(deal)
            self._notices.show(verdict_message(found.verdict, deal))
            return
        state.runner.note_line_shown(deal)
        about = say("This way to win was found by looking at the hidden cards.")
        cost = "" if self._was_won(deal) else say("So this deal can no longer count as your win.")
        if deal.companion:
            about, cost = say("This way to win needs only the cards that are known."), ""
        self._player.play(start, found.moves, say("A winning line"), f"{about} {cost}".strip())

    def _was_won(self, deal: Deal) -> bool:
        result = self._histories.of(deal).result
        return bool(result and result.won)
