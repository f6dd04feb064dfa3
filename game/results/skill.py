"""Figures of how well somebody plays, from the games that the coach has rated."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .rating import Rating, result_key
from .result import SHOWN, Result
from .stats import counted, trend

LATELY = 10
"""So many games tell a careful player from a careless one."""
LEAST_CHOICES = 5
"""With fewer, as in a game that was given up at once, an accuracy says too little."""
THEMES_OVER = 50


class Skill(NamedTuple):
    games: int
    win_rate: float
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
    win_rate = sum(game.won for game, _ in rated) / len(rated)
    luck = sum(rating.luck for _, rating in rated) / len(rated) / 100
    telling = [rating.accuracy / 100 for _, rating in rated if rating.choices >= LEAST_CHOICES]
    latest, costs = rated[-THEMES_OVER:], Counter[str]()
    for _, rating in latest:
        costs.update(rating.theme_costs)
    return Skill(
        games=len(rated),
        win_rate=win_rate,
        fair_win_rate=min(max(win_rate - luck, 0), 1),
        accuracy_games=min(len(telling), LATELY),
        accuracies=trend(telling, LATELY),
        theme_costs=[(theme, cost / len(latest)) for theme, cost in costs.most_common()],
    )
