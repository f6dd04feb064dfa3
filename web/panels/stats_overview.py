"""What Statistics opens on: each rule set that has been played, and the dailies."""

from collections.abc import Mapping, Sequence

from game.catalog import CATALOG
from game.daily.stars import stars_in
from game.results.result import Result
from game.results.stats import Count, by_level, count_of
from game.wording.language import say, say_count
from web.browser.dom import by_id, stamp, stamp_choice
from web.play.daily_record import DailyRecord
from web.wording.wins import days_count

_LEVELS = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    "daily": say("Daily"),
    "": say("Other deals"),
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
    figures = {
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


def _won(count: Count) -> str:
    return say_count(
        "{wins:,} won of {count:,} game",
        "{wins:,} won of {count:,} games",
        count.games,
        wins=count.wins,
    )
