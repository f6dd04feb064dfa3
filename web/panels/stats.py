"""Statistics for each rule set, and the unfinished and recent games."""

from collections.abc import Callable
from functools import partial

from game.catalog import CATALOG, family_of
from game.results.result import LOST, SHOWN, WON
from game.results.skill import skill
from game.results.stats import TREND_WINDOW, Figures, counted, figures
from game.rules import AnyGame
from game.session import Session
from game.wording.language import say, say_count
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, set_text, stamp
from web.browser.events import listen, on_choice, on_press
from web.play.game_runner import GameRunner
from web.saves.saved_data import SavedData
from web.saves.stored_games import StoredGames
from web.wording.names import duration, score_name

from .chart import draw_line
from .game_list import GameList, Row, games_to_continue
from .stats_skill import draw_skill

_ENDINGS = {WON: say("Won"), LOST: say("Lost"), SHOWN: say("Solved")}
_NOTHING = "–"


class StatsPanel:
    def __init__(
        self,
        runner: GameRunner,
        saved: SavedData,
        dialogs: Dialogs,
        open_replay: Callable[[Session], None],
        show_tip: Callable[[str], None],
    ) -> None:
        self._runner, self._saved = runner, saved
        self._dialogs, self._open_replay = dialogs, open_replay
        self._unfinished, self._recent = GameList("unfinished"), GameList("recent")
        self._choice = by_id("stats-rules")
        for name, game in CATALOG.items():
            self._choice.append(option := stamp("option", title=game.full_title))
            option.value = name
        listen(self._choice, "change", lambda _: self._show_figures())
        on_press("reset-stats", lambda: dialogs.show("reset"))
        on_press("confirm-reset", self._saved.reset_statistics)
        on_choice("skill-themes-list", show_tip)
        saved.revised.connect(lambda _: self._render() if by_id("stats").open else None)
        saved.rated.connect(lambda _: self._show_figures() if by_id("stats").open else None)

    def open(self) -> None:
        self._choice.value = self._runner.session.game.name
        self._render()
        self._dialogs.show("stats")

    def _render(self) -> None:
        log = self._saved.log
        games = counted(log.results())
        to_continue = games_to_continue(self._runner, self._saved, self._dialogs.close_all)
        unfinished = [row for row in to_continue if not row.record.logged]
        set_text(by_id("total-games"), str(len(games)))
        set_text(by_id("total-wins"), str(sum(game.won for game in games)))
        set_text(by_id("total-unfinished"), str(len(unfinished)))
        self._unfinished.show(unfinished)
        self._recent.show(self._recent_rows())
        self._show_figures()
        left_out = len(log.of_unknown_rules()) + len(log.damaged())
        note = say_count(
            "{count} result cannot be read by this version. It is kept, and not counted.",
            "{count} results cannot be read by this version. They are kept, and not counted.",
            left_out,
        )
        set_text(by_id("stats-left-out"), note if left_out else "")

    def _show_figures(self) -> None:
        game = CATALOG[self._choice.value]
        found = figures(self._saved.log.results(), game.name)
        for name, shown in (("all", _of_all_games(game, found)), ("wins", _of_wins(found))):
            tiles = [stamp("figure", name=label, value=text) for label, text in shown.items()]
            by_id(f"stats-{name}").replaceChildren(*tiles)
        draw_skill(game, skill(self._saved.log.results(), self._saved.ratings.ratings(), game.name))
        by_id("stats-trend").hidden = len(found.trend) < 2
        if found.trend:
            draw_line(by_id("stats-chart"), found.trend)
            lately = say_count(
                "{rate:.0%} of your latest {count} game",
                "{rate:.0%} of your latest {count} games",
                min(found.games, TREND_WINDOW),
                rate=found.trend[-1],
            )
            set_text(by_id("stats-lately"), lately)

    def _recent_rows(self) -> list[Row]:
        """A game that was left as lost has a result, and is still among the unfinished ones."""
        lists = (self._saved.unfinished, self._saved.recent)
        stored = {record.id: (record, games) for games in lists for record in games.records()}
        ended = (
            (*stored[one.id], one) for one in self._saved.log.results()[::-1] if one.id in stored
        )
        return [
            Row(record, _ENDINGS[result.ending], partial(self._review, games, record.id))
            for record, games, result in ended
        ]

    def _review(self, games: StoredGames, game_id: str) -> None:
        if game := games.open(game_id):
            self._dialogs.close_all()
            self._open_replay(Session(game.session.deal, game.session.moves or game.session.line))


def _of_all_games(game: AnyGame, found: Figures) -> dict[str, str]:
    scores = {
        say("Best score, {scheme}", scheme=scheme.title)
        if len(game.schemes) > 1
        else say("Best score"): score_name(found.best_scores[scheme.name], scheme)
        for scheme in family_of(game).schemes
        if scheme.name in found.best_scores
    }
    return {
        say("Games"): f"{found.games:,}",
        say("Wins"): f"{found.wins:,}",
        say("Win rate"): f"{found.wins / found.games:.0%}" if found.games else _NOTHING,
        say("Current run of wins"): str(found.current_run),
        say("Best run of wins"): str(found.best_run),
        **(scores or {say("Best score"): _NOTHING}),
        **({say("Best streak ever"): str(found.best_streak)} if game.has_streaks else {}),
    }


def _of_wins(found: Figures) -> dict[str, str]:
    best, typical = found.best_seconds, found.typical_seconds
    return {
        say("Without undo or hint"): f"{found.unaided_wins:,}",
        say("Best time"): _NOTHING if best is None else duration(best),
        say("Typical time"): _NOTHING if typical is None else duration(typical),
        say("Fewest moves"): str(found.fewest_moves or _NOTHING),
    }
