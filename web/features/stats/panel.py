"""Statistics: an overview, or one rule set; with its unfinished and recent games."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from game.catalog import CATALOG, family_of
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.results.dailies import stars_in
from game.results.rating import Skill, skill
from game.results.result import LOST, SHOWN, WON, Result
from game.results.stats import (
    TREND_WINDOW,
    Count,
    Figures,
    by_level,
    by_rules,
    count_of,
    counted_games,
    figures,
)
from game.rules import AnyGame
from game.session import Session
from web.browser.dialogs import Confirmation
from web.browser.dom import Element, by_id, set_text, stamp, stamp_choice
from web.browser.events import listen, on_choice, on_press
from web.chrome.widgets import draw_line
from web.features.help.panel import HelpPanel
from web.features.new_game.game_list import GameList, Row, games_to_continue
from web.features.share.wins import days_count
from web.names import duration, score_name
from web.page import Page
from web.play.daily_record import DailyRecord
from web.saves.game_record import latest_first
from web.saves.game_store import StoredGames

_ENDINGS = {WON: say("Won"), LOST: say("Lost"), SHOWN: say("Solved")}
_NOTHING = "–"
_ALL = ""

_LEVELS = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    "daily": say("Daily"),
    "": say("Other deals"),
}

_THEMES_SHOWN = 3
_GAMES_FOR_A_RATE = 5

_RESET = Confirmation(
    say("Reset all statistics?"),
    say(
        "This deletes your results and accuracy in every game, your recent games and your daily "
        "calendar, with its stars and medals. It cannot be undone."
    ),
    yes=say("Delete"),
    no=say("Keep them"),
    deletes=True,
)


class StatsPanel:
    def __init__(self, page: Page) -> None:
        saved, dialogs = page.saved, page.dialogs
        self._runner, self._saved = page.runner, saved
        self._dialogs, self._page = dialogs, page
        self._unfinished = GameList("unfinished", dialogs)
        self._recent = GameList("recent", dialogs)
        self._choice = by_id("stats-rules")
        listen(self._choice, "change", lambda _: self._render())
        on_choice("stats-played", self._choose)
        on_press("reset-stats", lambda: dialogs.ask(_RESET, self._saved.reset_statistics))
        on_choice("skill-themes-list", page.part(HelpPanel).show_tip)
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
        games = counted_games(log.results())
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
            from web.features.review.panel import ReviewPanel  # Late: most visits need no review.

            replay = Session(game.session.deal, game.session.moves or game.session.line)
            self._page.part(ReviewPanel).open_replay(replay, is_own=True)


def _under(rules: str, rows: list[Row]) -> list[Row]:
    return [row for row in rows if rules in (_ALL, row.record.deal.partition("/")[0])]


def _of_all_games(game: AnyGame, found: Figures, *, with_scores: bool) -> dict[Phrase, Words]:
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
        say("Current run of wins"): str(found.wins_in_a_row),
        say("Best run of wins"): str(found.most_wins_in_a_row),
        **scores,
        **({say("Best streak ever"): str(found.best_streak)} if game.has_streaks else {}),
    }


def _of_wins(found: Figures, *, with_times: bool) -> dict[Phrase, Words]:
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


def draw_overview(played: Mapping[str, Sequence[Result]], record: DailyRecord) -> None:
    by_id("stats-none").hidden = bool(played)
    by_id("stats-by-game").hidden = not played
    counts = {rules: count_of(games) for rules, games in played.items()}
    rows = (
        stamp_choice(
            "row", rules, title=CATALOG[rules].full_title, detail=_won(count), status=rate(count)
        )
        for rules, count in counts.items()
    )
    by_id("stats-played").replaceChildren(*rows)
    by_id("stats-dailies").hidden = not record.wins
    figures: dict[Phrase, Words] = {
        say("Won"): f"{sum(map(len, record.wins.values())):,}",
        say("Stars"): f"{sum(stars_in(wins.values()) for wins in record.wins.values()):,}",
        say("Best run"): days_count(record.run.best),
    }
    tiles = (stamp("figure", name=name, value=text) for name, text in figures.items())
    by_id("stats-daily-figures").replaceChildren(*tiles)


def draw_levels(games: Sequence[Result]) -> None:
    counts = by_level(games)
    by_id("stats-levels").hidden = not any(counts)
    rows = (
        stamp(
            "level", name=name, games=f"{count.games:,}", wins=f"{count.wins:,}", rate=rate(count)
        )
        for level, name in _LEVELS.items()
        if (count := counts.get(level))
    )
    by_id("stats-level-rows").replaceChildren(*rows)


def rate(count: Count) -> str:
    return f"{count.wins / count.games:.0%}" if count.games else "–"


def _won(count: Count) -> Phrase:
    return say_count(
        "{wins:,} won of {count:,} game",
        "{wins:,} won of {count:,} games",
        count.games,
        wins=count.wins,
    )


def draw_skill(game: AnyGame, skill: Skill | None) -> None:
    by_id("skill").hidden = skill is None
    if skill is None:
        return
    basis = say_count(
        "From {count:,} game that the coach has gone through.",
        "From {count:,} games that the coach has gone through.",
        skill.games,
    )
    set_text(by_id("skill-basis"), paragraph([basis, _on_the_rates(skill)]))
    by_id("skill-luck").hidden = skill.luck_games < _GAMES_FOR_A_RATE
    tiles = (stamp("figure", name=name, value=text) for name, text in _figures(skill).items())
    by_id("skill-figures").replaceChildren(*tiles)
    by_id("skill-trend").hidden = len(skill.accuracies) < 2
    draw_line(by_id("skill-chart"), skill.accuracies)
    rows = _theme_rows(game, skill)[:_THEMES_SHOWN]
    by_id("skill-themes").hidden = not rows
    by_id("skill-themes-list").replaceChildren(*rows)


def _on_the_rates(skill: Skill) -> Words:
    if skill.luck_games < _GAMES_FOR_A_RATE:
        return say(
            "After {count} more, not picked by level, it can take the luck out of your win rate.",
            count=_GAMES_FOR_A_RATE - skill.luck_games,
        )
    if skill.luck_games < skill.games:
        return say(
            "The win rates are of the {count:,} whose luck it knows.", count=skill.luck_games
        )
    return ""


def _figures(skill: Skill) -> dict[Phrase, Words]:
    figures: dict[Phrase, Words] = {}
    if skill.accuracies:
        name = say("Accuracy")
        if skill.accuracy_games != 1:
            name = say("Accuracy, latest {count}", count=skill.accuracy_games)
        figures[name] = f"{100 * skill.accuracies[-1]:.0f}"
    if skill.luck_games >= _GAMES_FOR_A_RATE:
        figures[say("Real win rate")] = f"{skill.win_rate:.0%}"
        figures[say("With average luck")] = f"{skill.fair_win_rate:.0%}"
    return figures


def _theme_rows(game: AnyGame, skill: Skill) -> list[Element]:
    titles = {theme.key: theme.title for theme in family_of(game).themes}
    return [
        stamp_choice(
            "row",
            f"{game.family}/{key}",
            title=titles[key],
            detail=say_count(
                "Missing this costs you about {count} win in every 100 games",
                "Missing this costs you about {count} wins in every 100 games",
                round(points),
            ),
            status=say("Read the tip"),
        )
        for key, points in skill.theme_costs
        if key in titles and round(points)
    ]
