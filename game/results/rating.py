"""How well somebody played: each game's rating, and the skill that they show."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..deal import Dealt
from ..errors import InputError, quoted
from ..phrase import say
from .result import SHOWN, Result
from .stats import counted_games, trend

LEAST_CHOICES = 5
"""With fewer, as in a game that was given up at once, an accuracy says too little."""

_DEALT = {dealt[0]: dealt for dealt in Dealt}
_THEME = r"[-a-z]{1,30}:\d{1,4}"
_LINE = re.compile(
    rf"([0-9a-f]{{12}}\.[0-9a-f]{{1,11}}),(100|\d?\d?),(-?\d{{1,4}}),(\d{{1,6}})"
    rf"(?:,([{''.join(_DEALT)}]))?((?:,{_THEME}){{0,30}})",
    re.ASCII,
)


class Rating(NamedTuple):
    """What is kept of a game's review, as one line of a log."""

    result: str
    """As `result_key` gives it."""
    accuracy: int | None
    """None if nothing was at stake."""
    luck: int
    """In points: hundredths of a win."""
    choices: int
    theme_costs: Mapping[str, int]
    """In points, by the theme's key."""
    dealt: Dealt | None = None
    """None in version 2, whose luck took every deal for a random one."""

    @property
    def telling_accuracy(self) -> int | None:
        return self.accuracy if self.choices >= LEAST_CHOICES else None

    def __str__(self) -> str:
        costs = (f"{theme}:{cost}" for theme, cost in self.theme_costs.items())
        accuracy = "" if self.accuracy is None else self.accuracy
        dealt = [self.dealt[0]] if self.dealt else []
        return ",".join(map(str, (self.result, accuracy, self.luck, self.choices, *dealt, *costs)))


def result_key(result: Result) -> str:
    """A game that was lost and later won has had two results, each with its own rating."""
    return f"{result.id}.{result.ended:x}"


def parse_rating(line: str) -> Rating:
    if not (found := _LINE.fullmatch(line)):
        raise InputError(say("{text} is not a game's rating.", text=quoted(line)))
    result, accuracy, luck, choices, dealt, themes = found.groups()
    pairs = (pair.split(":") for pair in themes.split(",")[1:])
    costs = {theme: int(cost) for theme, cost in pairs}
    mark = int(accuracy) if accuracy else None
    return Rating(result, mark, int(luck), int(choices), costs, _DEALT.get(dealt))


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
    own = (game for game in counted_games(results, rules) if game.ending != SHOWN)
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
