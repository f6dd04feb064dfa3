"""What the table says by itself: the first-time tip, the offer to finish, a loss, the light."""

from typing import TYPE_CHECKING

from game.rules import Outcome
from web.dom import Timer, by_id, set_text
from web.header import Header
from web.notice import Action, Message
from web.referee import Cause, Change
from web.table.layout import layout_for
from web.worker.client import game_of

if TYPE_CHECKING:
    from web.app import App

_SETTLE_MILLISECONDS = 40
_LIGHTS = {"winnable": "Yes", "unwinnable": "No", "unknown": "Not sure", "thinking": "…"}
_WAYS_ON = (
    Action("Restart", "restart"),
    Action("Review", "review"),
    Action("Next deal", "next-deal"),
)


class Outlook:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._can_finish = False
        self._timer = Timer(self._look)
        app.referee.changed.connect(self._changed)
        app.settings.changed.connect(lambda _: self._timer.start())

    def _changed(self, change: Change) -> None:
        app, session = self._app, self._app.referee.session
        for topic in ("dead-end", "light"):
            app.worker.cancel(topic)
        tip = f"tip-{session.game.family}"
        if change.cause is Cause.MOVED and session.moves[-1].card and app.settings.is_on(tip):
            app.settings.update({tip: "off"})
        # The offer stays up for the moment it takes to check it again, so that it does not flicker.
        self._can_finish &= change.cause is Cause.MOVED and not app.referee.play.is_won
        self._say()
        self._timer.start(_SETTLE_MILLISECONDS)

    def _look(self) -> None:
        app, session = self._app, self._app.referee.session
        self._can_finish = bool(session.game.finish(session.view(), session.tally))
        self._say()
        is_playing = session.outcome is Outcome.PLAYING
        if is_playing and (session.cursor or session.game.is_open):
            app.worker.ask("dead-end", "dead-end", game_of(session), self._judged, is_quiet=True)
        has_light = app.settings.is_on("light") and not app.referee.play.is_won
        by_id("light").hidden = not has_light
        if has_light:
            self._light("thinking")
            app.worker.ask("light", "verdict", game_of(session), self._lit, is_quiet=True)

    def _judged(self, is_dead_end: bool) -> None:
        self._app.referee.judge(is_dead_end=is_dead_end)
        self._app.part(Header).refresh()
        self._say()

    def _lit(self, verdict: str) -> None:
        self._light(verdict)
        if not self._app.referee.play.hints:
            self._app.referee.note_help()

    def _light(self, verdict: str) -> None:
        by_id("light").dataset.verdict = verdict
        set_text(by_id("light-verdict"), _LIGHTS[verdict])

    def _say(self) -> None:
        by_id("finish").hidden = not self._can_finish
        self._app.notice.stand(self._standing())

    def _standing(self) -> Message | None:
        referee = self._app.referee
        game = referee.session.game
        if referee.outcome is Outcome.LOST:
            why = layout_for(game).why_lost(referee.session.position)
            return Message("This game is lost", why, _WAYS_ON)
        if self._can_finish:
            return Message("The rest is certain", "Every card can now go up.")
        if referee.outcome is Outcome.PLAYING and self._app.settings.is_on(f"tip-{game.family}"):
            return Message("How to play", layout_for(game).TIP)
        return None
