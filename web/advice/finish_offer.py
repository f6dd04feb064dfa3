"""Whether the rest of the game is certain, on the cards that the player has seen."""

from game.moves import Moves
from web.browser.events import Timer
from web.play.game_runner import Cause, Change, GameRunner
from web.signal import Signal

from .dead_end_check import SETTLE_MILLISECONDS


class FinishOffer:
    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self.stands = False
        self.changed: Signal[None] = Signal()
        self._timer = Timer(lambda: self._set(stands=bool(self.moves())))
        runner.changed.connect(self._changed)

    def moves(self) -> Moves:
        session = self._runner.session
        return session.game.finish(session.view(), session.tally)

    def _changed(self, change: Change) -> None:
        # After a move it stays up for the moment that it takes to check, so as not to flicker.
        if change.cause is not Cause.MOVED or self._runner.play.is_won:
            self._set(stands=False)
        self._timer.start(SETTLE_MILLISECONDS)

    def _set(self, *, stands: bool) -> None:
        if stands != self.stands:
            self.stands = stands
            self.changed.send(None)
