"""Statistics: an overview, or one rule set; with its unfinished and recent games."""

from collections.abc import Callable, Collection
from functools import partial

from game.catalog import CATALOG, family_of
from game.results.result import LOST, SHOWN, WON
from game.results.skill import skill
from game.results.stats import TREND_WINDOW, Count, Figures, by_rules, counted, figures
from game.rules import AnyGame
from game.session import Session
from game.wording.language import say, say_count
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, set_text, stamp
from web.browser.events import listen, on_choice, on_press
from web.play.daily_record import DailyRecord
from web.play.game_runner import GameRunner
from web.saves.game_record import latest_first
from web.saves.game_store import StoredGames
from web.saves.saved_data import SavedData
from web.wording.names import duration, score_name

from .chart import draw_line
from .game_list import GameList, Row, games_to_continue
from .stats_overview import draw_levels, draw_overview, rate
from .stats_skill import draw_skill

_ENDINGS = {WON: say("Won"), LOST: say("Lost"), SHOWN: say("Solved")}
_NOTHING = "–"
_ALL = ""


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
        self._unfinished = GameList("unfinished", dialogs)
        self._recent = GameList("recent", dialogs)
        self._choice = by_id("stats-rules")
        listen(self._choice, "change", lambda _: self._render())
        on_choice("stats-played", self._choose)
        on_press("reset-stats", lambda: dialogs.show("reset"))
        on_press("confirm-reset", self._saved.reset_statistics)
        on_choice("skill-themes-list", show_tip)
        saved.revised.connect(lambda _: self._render() if by_id("stats").open else None)
        saved.rated.connect(lambda _: self._show_skill() if by_id("stats").open else None)

    def open(self) -> None:
        self._choice.value = _ALL
        self._render()
        self._dialogs.show("stats")

    def _choose(self, rules: str) -> None:
        self._choice.value = rules
        self._render()
        by_id("stats").lastElementChild.scrollTop = 0
        by_id("stats-title").focus()

    def _render(self) -> None:
        log = self._saved.log
        games = counted(log.results())
        played = by_rules(games)
        rules = self._offer(played)
        to_continue = games_to_continue(self._runner, self._saved, self._dialogs.close_all)
        unfinished = [row for row in to_continue if row.record.counts and not row.is_lost]
        set_text(by_id("total-games"), str(len(games)))
        set_text(by_id("total-wins"), str(sum(game.won for game in games)))
        set_text(by_id("total-unfinished"), str(len(unfinished)))
        self._unfinished.show(_under(rules, unfinished))
        self._recent.show(_under(rules, self._recent_rows()))
        by_id("stats-overview").hidden, by_id("stats-of-rules").hidden = bool(rules), not rules
        if rules:
            self._show_figures(CATALOG[rules])
            draw_levels(played[rules])
            self._show_skill()
        else:
            draw_overview(played, DailyRecord(self._saved))
        left_out = len(log.of_unknown_rules()) + len(log.damaged())
        note = say_count(
            "{count} result cannot be read by this version. It is kept, and not counted.",
            "{count} results cannot be read by this version. They are kept, and not counted.",
            left_out,
        )
        set_text(by_id("stats-left-out"), note if left_out else "")

    def _offer(self, played: Collection[str]) -> str:
        """List the rule sets played. The answer is the one that stays chosen."""
        chosen = str(self._choice.value) if self._choice.value in played else _ALL
        titles = {_ALL: say("All games"), **{name: CATALOG[name].full_title for name in played}}
        self._choice.replaceChildren()
        for name, title in titles.items():
            self._choice.append(option := stamp("option", title=title))
            option.value = name
        self._choice.value = chosen
        by_id("stats-filter").hidden = not played
        return chosen

    def _show_skill(self) -> None:
        if game := CATALOG.get(self._choice.value):
            ratings = self._saved.ratings.ratings()
            draw_skill(game, skill(self._saved.log.results(), ratings, game.name))

    def _show_figures(self, game: AnyGame) -> None:
        found, settings = figures(self._saved.log.results(), game.name), self._saved.settings
        of_all = _of_all_games(game, found, with_scores=settings.shows_score(game))
        of_wins = _of_wins(found, with_times=settings.is_on("clock"))
        for name, shown in (("all", of_all), ("wins", of_wins)):
            tiles = [stamp("figure", name=label, value=text) for label, text in shown.items()]
            by_id(f"stats-{name}").replaceChildren(*tiles)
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
        games, clock = self._saved.games, self._saved.settings.is_on("clock")
        results = {result.id: result for result in self._saved.log.results()}
        stored = {one.id: (one, games.unfinished) for one in games.unfinished.records()}
        stored = {name: game for name, game in stored.items() if name in results}
        stored |= {one.id: (one, games.recent) for one in games.recent.records()}
        rows = []
        for record in latest_first(record for record, _ in stored.values()):
            result = results.get(record.id)
            status = _ENDINGS[result.ending] if result else say("Other copy")
            review = partial(self._review, stored[record.id][1], record.id)
            rows.append(Row(record, status, review, clock, not result or result.ending == LOST))
        return rows

    def _review(self, games: StoredGames, game_id: str) -> None:
        if game := games.open(game_id):
            self._dialogs.close_all()
            self._open_replay(Session(game.session.deal, game.session.moves or game.session.line))


def _under(rules: str, rows: list[Row]) -> list[Row]:
    return [row for row in rows if rules in (_ALL, row.record.deal.partition("/")[0])]


def _of_all_games(game: AnyGame, found: Figures, *, with_scores: bool) -> dict[str, str]:
    scores = {
        say("Best score, {scheme}", scheme=scheme.title)
        if len(game.schemes) > 1
        else say("Best score"): score_name(found.best_scores[scheme.name], scheme)
        for scheme in family_of(game).schemes
        if with_scores and scheme.name in found.best_scores
    }
    return {
        say("Games"): f"{found.games:,}",
        say("Wins"): f"{found.wins:,}",
        say("Win rate"): rate(Count(found.games, found.wins)),
        say("Current run of wins"): str(found.current_run),
        say("Best run of wins"): str(found.best_run),
        **scores,
        **({say("Best streak ever"): str(found.best_streak)} if game.has_streaks else {}),
    }


def _of_wins(found: Figures, *, with_times: bool) -> dict[str, str]:
    best, typical = found.best_seconds, found.typical_seconds
    times = {
        say("Best time"): _NOTHING if best is None else duration(best),
        say("Typical time"): _NOTHING if typical is None else duration(typical),
    }
    return {
        say("Without undo or hint"): f"{found.unaided_wins:,}",
        **(times if with_times else {}),
        say("Fewest moves"): str(found.fewest_moves or _NOTHING),
    }
