"""Trying a reviewed game again, as practice. From a lost position, it says so first."""

from game.coach.report import Review
from game.session import Session
from game.wording.language import say
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, set_text
from web.browser.events import on_press
from web.play.game_runner import GameRunner


class Retry:
    def __init__(self, runner: GameRunner, dialogs: Dialogs) -> None:
        self._runner, self._dialogs = runner, dialogs
        self._here = self._earlier = runner.session
        on_press("retry-anyway", lambda: runner.practise(self._here))
        on_press("retry-earlier", lambda: runner.practise(self._earlier))

    def offer(self, session: Session, review: Review) -> None:
        if review.lost_from is None or session.cursor < review.lost_from:
            self._runner.practise(session)
            return
        until = review.winnable_until
        self._here, self._earlier = (
            session.snapshot(),
            Session(session.deal, session.line[: until or 0]),
        )
        text = (
            say("Even with every card known, this deal could never be won.")
            if review.lost_from == 0
            else say(
                "Even with every card known, no play wins after move {move}.", move=review.lost_from
            )
        )
        set_text(by_id("lost-retry-text"), text)
        set_text(by_id("retry-earlier"), say("Try from before move {move}", move=(until or 0) + 1))
        by_id("retry-earlier").hidden = until is None
        self._dialogs.show("lost-retry")
