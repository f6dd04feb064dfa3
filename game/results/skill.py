"""Figures of how well somebody plays, from the games that the coach has rated."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .rating import Rating, result_key
from .result import SHOWN, Result
from .stats import counted, trend

LATELY = 10
"""So many games tell a careful player from a careless one."""
THEMES_OVER = 50


class Skill(NamedTuple):
    games: int
    luck_games: int
    """Those of them whose luck is known. A deal that was picked by level has none."""
    win_rate: float
    """In those games."""
    fair_win_rate: float
    """The same with each game's luck taken out."""
    accuracy_games: int
    accuracies: list[float]
    """The mean of the latest `LATELY` games, at evenly spaced games, from 0 to 1."""
    theme_costs: list[tuple[str, float]]
    """Each theme's points a game, over the latest `THEMES_OVER` games; the costliest first."""


def skill(results: Iterable[Result], ratings: Mapping[str, Rating], rules: str) -> Skill | None:
    own = (game for game in counted(results, rules) if game.ending != SHOWN)
    rated = [(game, rating) for game in own if (rating := ratings.get(result_key(game)))]
    if not rated:
        return None
    fair = [
        (game, rating) for game, rating in rated if rating.dealt and not rating.dealt.is_by_level
    ]
    win_rate = sum(game.won for game, _ in fair) / max(len(fair), 1)
    luck = sum(rating.luck for _, rating in fair) / max(len(fair), 1) / 100
    marks = (rating.telling_accuracy for _, rating in rated)
    telling = [mark / 100 for mark in marks if mark is not None]
    latest, costs = rated[-THEMES_OVER:], Counter[str]()
    for _, rating in latest:
        costs.update(rating.theme_costs)
    return Skill(
        games=len(rated),
        luck_games=len(fair),
        win_rate=win_rate,
        fair_win_rate=min(max(win_rate - luck, 0), 1),
        accuracy_games=min(len(telling), LATELY),
        accuracies=trend(telling, LATELY),
        theme_costs=[(theme, cost / len(latest)) for theme, cost in costs.most_common()],
    )
