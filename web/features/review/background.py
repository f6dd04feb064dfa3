"""Has the coach go through each finished game, whenever the worker has nothing else to do."""

from functools import partial

from game.coach.report import GameRating
from web.browser.events import Timer
from web.page import Page
from web.play.game_runner import Cause, Change
from web.worker.questions import HowDoesItRate
from web.worker_client import Topic

from .unrated_games import FinishedGame, keep_rating, next_unrated

_REST_MILLISECONDS = 1000


class BackgroundReview:
    def __init__(self, page: Page) -> None:
        self._saved = page.saved
        self._topic = Topic(page.worker, can_wait=True)
        self._timer = Timer(self._ask)
        self._failed: set[str] = set()
        """Games that are not tried again until the next visit."""
        page.runner.changed.connect(self._changed)
        page.saved.revised.connect(lambda _: self.look_soon())

    def look_soon(self) -> None:
        self._timer.start(_REST_MILLISECONDS)

    def _changed(self, change: Change) -> None:
        """A game ends by a win, or when another takes its place."""
        if change.result or change.cause in (Cause.DEALT, Cause.RESUMED):
            self.look_soon()

    def _ask(self) -> None:
        if not self._topic.is_waiting and (game := next_unrated(self._saved, self._failed)):
            self._topic.ask(
                HowDoesItRate(game.session, game.dealt, game.unaided),
                partial(self._keep, game),
                lambda _: self._failed.add(game.result.id),
            )

    def _keep(self, game: FinishedGame, found: GameRating) -> None:
        keep_rating(self._saved, game, found)
        self.look_soon()
