"""The title, the counters and the state of the toolbar."""

from typing import TYPE_CHECKING

from game.results.stats import running_total

from .clock import today
from .dom import Timer, root
from .surface import Node
from .wording import capitalised, deal_name, duration, points

if TYPE_CHECKING:
    from .app import App

_CARRIED_SCHEME = "vegas"
_TIMER_SLACK_MILLISECONDS = 5


class Header:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._ticker = Timer(self.refresh)
        self._carried: tuple[object, int] = (None, 0)
        app.table.drawn.connect(lambda _: self.refresh())
        app.settings.changed.connect(lambda _: self.refresh())

    def refresh(self) -> None:
        app, put = self._app, self._app.surface.put
        play, session, is_exhibit = app.referee.play, app.table.session, app.table.is_exhibiting
        game, tally = session.game, session.tally
        root.dataset.outcome = str(session.outcome if is_exhibit else app.referee.outcome)

        is_practice = not (play.counts or play.is_won or is_exhibit)
        status = "Practice" if is_practice else capitalised(play.proof)
        facts = (capitalised(game.variant), deal_name(session.deal, today()), status)
        put("game-title", Node(text=game.title))
        put("game-subtitle", Node(text=" · ".join(filter(None, facts))))

        shows_score = app.settings.shows_score(game) and not is_exhibit
        shows_time = app.settings.is_on("clock") and not is_exhibit
        counters = {
            "moves": str(session.cursor),
            "streak": str(tally.streak) if game.has_streaks else "",
            "longest": str(tally.longest) if game.has_streaks else "",
            "score": points(self.score()) if shows_score else "",
            "time": duration(play.clock.seconds) if shows_time else "",
        }
        for name, text in counters.items():
            put(name, Node(text=text))
        enabled = {"undo": session.can_undo, "redo": session.can_redo, "hint": not play.is_won}
        for name, is_enabled in enabled.items():
            put(name, Node({} if is_enabled and not is_exhibit else {"aria-disabled": "true"}))
        self._ticker.start(play.clock.until_next_second * 1000 + _TIMER_SLACK_MILLISECONDS)

    def score(self) -> int:
        play, settings = self._app.referee.play, self._app.settings
        scheme = settings.scheme(play.session.game)
        if scheme != _CARRIED_SCHEME or not settings.is_on("carry"):
            return play.score(scheme)
        if self._carried[0] != play.id:
            earlier = (result for result in self._app.shelf.log.results() if result.id != play.id)
            self._carried = (play.id, running_total(earlier, play.session.game.name, scheme))
        return play.score(scheme) + self._carried[1]
