"""The solver's winning line: asks first if it costs a win, and plays it with pause and step."""

from collections.abc import Callable

from game.deal import Deal
from game.session import Session
from game.solving import Solution, Verdict
from game.wording.language import say
from web.advice.winnable_check import LOOKING, verdict_message
from web.advice.worker_client import Topic, WorkerClient
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, document, set_text
from web.browser.events import Timer, listen, on_choice, on_press
from web.play.notices import Notices
from web.play.table_state import Mark, Playing, TableState, Watching
from web.saves.deal_history import DealHistories
from web.table import speech
from web.wording.names import moves_count
from web.worker.questions import HowToWin

from .move_caption import coming_move

_CARD_MILLISECONDS, _DRAW_MILLISECONDS = 700, 380


class WinningLinePanel:
    def __init__(
        self,
        state: TableState,
        histories: DealHistories,
        notices: Notices,
        dialogs: Dialogs,
        worker: WorkerClient,
    ) -> None:
        self._state, self._notices, self._dialogs = state, notices, dialogs
        self._histories = histories
        self._topic = Topic(worker)
        self._if_agreed: Callable[[], None] = lambda: None
        self._is_running = False
        self._timer = Timer(lambda: self._step(1))
        state.switched.connect(lambda _: self._topic.cancel())
        dialogs.changed.connect(lambda _: self._pause_if_unseen())
        listen(document, "visibilitychange", lambda _: self._pause_if_unseen())
        on_press("confirm-line", self._agree)
        on_press("watch-toggle", self._toggle)
        on_choice("watch", self._step_by_hand)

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
        show(LOOKING._replace(cancel=self._topic.cancel))
        self._topic.ask(HowToWin.about(start), lambda found: self._found(start, found), show)

    def _found(self, start: Session, found: Solution) -> None:
        state, deal = self._state, start.deal
        if found.verdict is not Verdict.WINNABLE:
            state.runner.note_help(deal)
            self._notices.show(verdict_message(found.verdict))
            return
        state.runner.note_line_shown(deal)
        by_id("watch-cost").hidden = self._was_won(deal)
        line = Session(deal, (*start.moves, *found.moves))
        line.seek(start.cursor)
        state.show(Watching(line, behind=state.review or Playing()))
        self._is_running = not self._dialogs.is_open
        self._step(0)

    def _was_won(self, deal: Deal) -> bool:
        result = self._histories.of(deal).result
        return bool(result and result.won)

    def _toggle(self) -> None:
        session = self._state.session
        self._is_running = not self._is_running
        self._step(0 if session.can_redo else -session.cursor)

    def _step_by_hand(self, by: str) -> None:
        self._is_running = False
        self._step(int(by))

    def _pause_if_unseen(self) -> None:
        if self._is_running and (self._dialogs.is_open or document.hidden):
            self._step_by_hand("0")

    def _step(self, by: int) -> None:
        self._timer.cancel()
        if not isinstance(mode := self._state.mode, Watching):
            return
        session, before = mode.session, mode.session.cursor
        session.seek(min(max(before + by, mode.start), len(session.line)))
        if session.cursor != before:
            tell = speech.moves_made if session.cursor > before else speech.moves_undone
            self._notices.announce(tell(session, before))
        coming = session.line[session.cursor] if session.can_redo else None
        self._state.point_out(mode, {Mark.HINT: coming} if coming else {})
        self._is_running &= coming is not None
        won = say("Won in {moves}", moves=moves_count(len(session.line) - mode.start))
        set_text(by_id("watch-move"), coming_move(session, mode.start) or won)
        set_text(by_id("watch-toggle"), say("Pause") if self._is_running else say("Play"))
        if self._is_running and coming:
            self._timer.start(_CARD_MILLISECONDS if coming.card else _DRAW_MILLISECONDS)
