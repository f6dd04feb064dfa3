"""Whether the rest of the game is certain, on the cards that the player has seen."""

from game.moves import Moves
from web.browser.events import Timer
from web.page import Page
from web.play.game_runner import Cause, Change
from web.signal import Signal
from web.worker.questions import HowToFinish
from web.worker_client import SETTLE_MILLISECONDS, Topic


class FinishOffer:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._runner, self._make = state, state.runner, page.actions.make
        self.standing: Moves = ()
        """After a move it stays for the moment that it takes to check, so as not to flicker."""
        self.changed: Signal[None] = Signal()
        self._is_checked = self._is_accepted = False
        self._topic = Topic(page.worker)
        self._timer = Timer(self._look)
        state.runner.changed.connect(self._changed)

    def accept(self) -> None:
        """During a check, the finish follows as soon as that confirms it."""
        self._is_accepted = not self._is_checked
        if self._is_checked and self.standing and self._state.is_playing:
            self._make(self.standing)

    def _changed(self, change: Change) -> None:
        self._topic.cancel()
        self._is_checked = self._is_accepted = False
        if change.cause is not Cause.MOVED or self._runner.in_hand.is_won:
            self._set(())
        self._timer.start(SETTLE_MILLISECONDS)

    def _look(self) -> None:
        session = self._runner.session
        if self._runner.in_hand.is_won or session.deal.unknown or not session.view().nears_finish:
            self._set(())
            return
        # An offer that is on show is a wait that must end.
        withdraw = (lambda _: self._set(())) if self.standing else None
        self._topic.ask(HowToFinish(session), self._found, withdraw)

    def _found(self, finish: Moves) -> None:
        self._is_checked = True
        self._set(finish)
        if self._is_accepted:
            self.accept()

    def _set(self, finish: Moves) -> None:
        if finish != self.standing:
            self.standing = finish
            self.changed.send(None)
