"""Stats: the ratings, what costs most, and folded away, the wins, records and recent games."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.catalog import CATALOG, FAMILIES, family_of
from game.family import Family
from game.phrase import Phrase, Words, say, say_as, say_count
from game.results.rating import Luck, RatedGame, Rating, luck_in, theme_costs
from game.results.result import LOST, SHOWN, WON, Result
from game.results.stats import (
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
from web.features.help.panel import HelpPanel
from web.features.new_game.game_list import GameList, Row
from web.names import duration, figure, score_name
from web.page import Page
from web.saves.game_record import latest_first
from web.saves.game_store import StoredGames

from .ratings import draw_history

_ENDINGS = {
    WON: say_as("how a game ended", "Won"),
    LOST: say_as("how a game ended", "Lost"),
    SHOWN: say_as("how a game ended", "Solved"),
}
_NOTHING = "–"

_LEVELS = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    "daily": say("Daily"),
    "": say("Other deals"),
}

_THEMES_SHOWN = 3
_GAMES_TO_TELL_LUCK = 5

_RESET = Confirmation(
    say("Reset all stats?"),
    say(
        "This deletes your ratings and results in every game, your recent games and your daily "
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
        self._recent = GameList("recent", dialogs)
        self._family, self._rules = "", by_id("stats-rules")
        listen(self._rules, "change", lambda _: self._render())
        on_choice("stats-games", self._choose)
        on_choice("stats-costs-list", page.part(HelpPanel).show_tip)
        on_press("reset-stats", lambda: dialogs.ask(_RESET, saved.reset_statistics))
        saved.revised.connect(lambda _: self._refresh())
        saved.rated.connect(lambda _: self._refresh())

    def open(self) -> None:
        self._family = self._runner.session.game.family
        self._render()
        self._dialogs.show("stats")

    def _choose(self, family: str) -> None:
        self._family = family
        self._render()

    def _refresh(self) -> None:
        if by_id("stats").open:
            self._render()

    def _render(self) -> None:
        log = self._saved.log
        games = counted_games(log.results())
        for name, total in count_of(games)._asdict().items():
            set_text(by_id("stats").querySelector(f"[data-total={name}]"), str(total))
        left_out = len(log.of_unknown_rules()) + len(log.damaged())
        note = say_count(
            "{count} result cannot be read by this version. It is kept, and not counted.",
            "{count} results cannot be read by this version. They are kept, and not counted.",
            left_out,
        )
        set_text(by_id("stats-left-out"), note if left_out else "")
        self._recent.show(self._recent_rows())
        by_id("stats-none").hidden = bool(games)
        by_id("stats-played").hidden = by_id("stats-records").hidden = not games
        if games:
            self._show_games(games)

    def _show_games(self, games: Sequence[Result]) -> None:
        played = {CATALOG[rules].family for rules in by_rules(games)}
        if self._family not in played:
            self._family = CATALOG[games[-1].rules].family
        histories, rated = self._saved.rating_histories(), self._saved.ratings.games()
        self._show_tiles({name: histories.get(name, []) for name in FAMILIES if name in played})
        draw_history(histories.get(self._family, []))
        set_text(by_id("rating-counts"), _what_counts(FAMILIES[self._family].default))
        own = [game for game in games if CATALOG[game.rules].family == self._family]
        rows = _theme_rows(FAMILIES[self._family], theme_costs(own, rated))
        by_id("stats-costs").hidden = not rows
        by_id("stats-costs-list").replaceChildren(*rows[:_THEMES_SHOWN])
        self._show_records(by_rules(own), rated)

    def _show_tiles(self, histories: Mapping[str, Sequence[Rating]]) -> None:
        tiles = by_id("stats-games")
        had_focus = tiles.matches(":focus-within")
        tiles.replaceChildren()
        for name, history in histories.items():
            value = str(history[-1].value) if history else _NOTHING
            tile = stamp_choice("rating-tile", name, name=FAMILIES[name].title, rating=value)
            tile.ariaPressed = str(name == self._family).lower()
            tiles.append(tile)
            if had_focus and name == self._family:
                tile.focus()

    def _show_records(
        self, played: Mapping[str, Sequence[Result]], rated: Mapping[str, RatedGame]
    ) -> None:
        """Of one rule set: at first the most played."""
        game = CATALOG[self._rules.value if self._rules.value in played else next(iter(played))]
        self._rules.replaceChildren()
        for name in played:
            self._rules.append(option := stamp("option", title=CATALOG[name].full_title))
            option.value = name
        self._rules.value = game.name
        by_id("stats-filter").hidden = len(played) == 1
        title = game.full_title if len(played) == 1 else game.title
        set_text(by_id("stats-records-title"), say("{game}: wins and records", game=title))

        found, settings = figures(played[game.name], game.name), self._saved.settings
        of_all = _of_all_games(game, found, with_scores=settings.shows_score(game))
        of_wins = _of_wins(found, with_times=settings.is_on("clock"))
        for name, shown in (("all", of_all), ("wins", of_wins)):
            tiles = [stamp("figure", name=label, value=text) for label, text in shown.items()]
            by_id(f"stats-{name}").replaceChildren(*tiles)
        luck = _on_luck(luck_in(played[game.name], rated)) if game.has_luck else ""
        set_text(by_id("stats-luck"), luck)
        _draw_levels(played[game.name])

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
            is_helped = bool(game.record.undos or game.record.hints or game.record.peeked)
            self._page.part(ReviewPanel).open_replay(replay, is_own=True, is_helped=is_helped)


def _of_all_games(game: AnyGame, found: Figures, *, with_scores: bool) -> dict[Phrase, Words]:
    scores = {
        say("Best score, {scheme}", scheme=scheme.title)
        if len(game.schemes) > 1
        else say("Best score"): score_name(found.best_scores[scheme.name], scheme)
        for scheme in family_of(game).schemes
        if with_scores and scheme.name in found.best_scores
    }
    return {
        say("Games"): figure(found.games),
        say("Wins"): figure(found.wins),
        say("Win rate"): rate(Count(found.games, found.wins)),
        say("Wins in a row now"): str(found.wins_in_a_row),
        say("Most wins in a row"): str(found.most_wins_in_a_row),
        **scores,
        **({say("Longest streak"): str(found.best_streak)} if game.has_streaks else {}),
    }


def _of_wins(found: Figures, *, with_times: bool) -> dict[Phrase, Words]:
    best, typical = found.best_seconds, found.typical_seconds
    times = {
        say("Best time"): _NOTHING if best is None else duration(best),
        say("Typical time"): _NOTHING if typical is None else duration(typical),
    }
    return {
        say("Without undo or hint"): figure(found.unaided_wins),
        **(times if with_times else {}),
        say("Fewest moves"): str(found.fewest_moves or _NOTHING),
    }


def _draw_levels(games: Sequence[Result]) -> None:
    counts = by_level(games)
    by_id("stats-levels").hidden = not any(counts)
    rows = (
        stamp(
            "level", name=name, games=figure(count.games), wins=figure(count.wins), rate=rate(count)
        )
        for level, name in _LEVELS.items()
        if (count := counts.get(level))
    )
    by_id("stats-level-rows").replaceChildren(*rows)


def rate(count: Count) -> Words:
    return say("{share:.0%}", share=count.wins / count.games) if count.games else "–"


def _what_counts(game: AnyGame) -> Phrase:
    if game.has_luck:
        return say("Luck does not count, nor do your moves after an undo or a hint.")
    return say("Win in few moves to raise yours. Moves after an undo or a hint do not count.")


def _on_luck(luck: Luck) -> Words:
    if luck.games < _GAMES_TO_TELL_LUCK:
        return ""
    return say(
        "The coach has measured your luck in {games:,} games. You won {wins:,}. "
        "With average luck you would have won about {fair:,}.",
        games=luck.games,
        wins=luck.wins,
        fair=luck.fair_wins,
    )


def _theme_rows(family: Family, costs: Mapping[str, float]) -> list[Element]:
    titles = {theme.key: theme.title for theme in family.themes}
    return [
        stamp_choice(
            "row",
            f"{family.name}/{key}",
            title=titles[key],
            detail=_cost_of_missing(family.default, round(points)),
            status=say("Read the tip"),
        )
        for key, points in costs.items()
        if key in titles and round(points)
    ]


def _cost_of_missing(game: AnyGame, points: int) -> Phrase:
    if not game.has_luck:
        return say("Missing it lost {share:.0%} of your recent games", share=points / 100)
    return say_count(
        "Missing it costs about {count} win in 100",
        "Missing it costs about {count} wins in 100",
        points,
    )
