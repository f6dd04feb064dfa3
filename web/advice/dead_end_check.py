"""Has the worker look, after each move, for a loss that takes a search to see."""

from game.rules import Outcome
from web.browser.events import Timer
from web.play.game_runner import GameRunner
from web.worker.questions import IsDeadEnd

from .worker_client import Topic, WorkerClient

SETTLE_MILLISECONDS = 40
"""Work that follows a move waits so long, to let the move be painted first."""


class DeadEndCheck:
    def __init__(self, runner: GameRunner, worker: WorkerClient) -> None:
        self._runner = runner
        self._topic = Topic(worker)
        self._timer = Timer(self._look)
        runner.changed.connect(lambda _: self._changed())

    def _changed(self) -> None:
        self._topic.cancel()
        self._timer.start(SETTLE_MILLISECONDS)

    def _look(self) -> None:
        runner, session = self._runner, self._runner.session
        may_be_lost = session.cursor or session.game.is_open or session.game.can_look_lost_as_dealt
        if session.outcome is Outcome.PLAYING and may_be_lost and not session.awaits_cards:
            self._topic.ask(IsDeadEnd(session), lambda so: runner.judge(is_dead_end=so))
