"""Statistics for each rule set, and the recent games."""

from typing import TYPE_CHECKING

import js

from game.catalog import CATALOG
from game.errors import InputError
from game.results.result import LOST, SHOWN, WON, Result
from game.results.stats import TREND_WINDOW, Figures, figures
from game.rules import AnyGame
from game.text.compact import decode_moves
from game.text.links import Link
from game.words import count_of
from web.dom import Element, by_id, listen, set_text, stamp
from web.saves.record import GameRecord
from web.wording import capitalised, duration, points

from .chart import draw_line
from .game_list import game_row

if TYPE_CHECKING:
    from web.app import App

_ENDINGS = {WON: "Won", LOST: "Lost", SHOWN: "Shown"}
_NOTHING = "–"


class StatsPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._choice = by_id("stats-rules")
        self._choice.append(
            *(js.Option.new(game.full_title, name) for name, game in CATALOG.items())
        )
        listen(self._choice, "change", lambda _: self._render())

    def open(self) -> None:
        self._choice.value = self._app.referee.session.game.name
        self._render()
        self._app.show_dialog("stats")

    def ask_reset(self) -> None:
        self._app.show_dialog("reset")

    def reset(self) -> None:
        self._app.shelf.reset_statistics()
        self._render()

    def _render(self) -> None:
        game, results = CATALOG[self._choice.value], self._app.shelf.log.results()
        found = figures(results, game.name)
        for name, shown in (("all", _of_all_games(game, found)), ("wins", _of_wins(found))):
            tiles = [stamp("figure", name=label, value=text) for label, text in shown.items()]
            by_id(f"stats-{name}").replaceChildren(*tiles)
        by_id("stats-trend").hidden = len(found.trend) < 2
        if found.trend:
            draw_line(by_id("stats-chart"), found.trend)
            latest = count_of(min(found.games, TREND_WINDOW), "game")
            set_text(by_id("stats-lately"), f"{found.trend[-1]:.0%} of your latest {latest}")
        recent = {record.id: record for record in self._app.shelf.recent()}
        rows = [_row(recent[result.id], result) for result in results[::-1] if result.id in recent]
        by_id("recent-list").replaceChildren(*filter(None, rows))
        by_id("recent").hidden = not any(rows)


def _of_all_games(game: AnyGame, found: Figures) -> dict[str, str]:
    scores = {
        "Best score" + f", {capitalised(scheme)}" * (len(game.schemes) > 1): points(score)
        for scheme, score in found.best_scores.items()
    }
    return {
        "Games": f"{found.games:,}",
        "Wins": f"{found.wins:,}",
        "Win rate": f"{found.wins / found.games:.0%}" if found.games else _NOTHING,
        "Current run of wins": str(found.current_run),
        "Best run of wins": str(found.best_run),
        **(scores or {"Best score": _NOTHING}),
        **({"Best streak ever": str(found.best_streak)} if game.has_streaks else {}),
    }


def _of_wins(found: Figures) -> dict[str, str]:
    best, typical = found.best_seconds, found.typical_seconds
    return {
        "Without undo or hint": f"{found.unaided_wins:,}",
        "Best time": _NOTHING if best is None else duration(best),
        "Typical time": _NOTHING if typical is None else duration(typical),
        "Fewest moves": str(found.fewest_moves or _NOTHING),
    }


def _row(record: GameRecord, result: Result) -> Element | None:
    try:
        moves = decode_moves(record.to_deal().game, record.moves)
        link = Link(record.to_deal(), tuple(moves[: record.cursor] or moves))
    except InputError:
        return None
    return game_row(record, _ENDINGS[result.ending], "open-link", str(link))
