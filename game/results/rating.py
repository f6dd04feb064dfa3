"""How well a game was played: what is kept of its review, as one line of a log."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ..dealer import Dealt
from ..errors import InputError, quoted
from ..wording.language import say
from .result import Result

if TYPE_CHECKING:
    from ..coach.report import Scorecard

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


def rating_of(result: Result, card: "Scorecard") -> Rating:
    costs = {
        theme: points
        for theme, cost in card.theme_costs.items()
        if (points := round(100 * cost)) > 0
    }
    luck = round(100 * card.luck)
    return Rating(result_key(result), card.accuracy, luck, card.choices, costs, card.dealt)


def parse_rating(line: str) -> Rating:
    if not (found := _LINE.fullmatch(line)):
        raise InputError(say("{text} is not a game's rating.", text=quoted(line)))
    result, accuracy, luck, choices, dealt, themes = found.groups()
    pairs = (pair.split(":") for pair in themes.split(",")[1:])
    costs = {theme: int(cost) for theme, cost in pairs}
    mark = int(accuracy) if accuracy else None
    return Rating(result, mark, int(luck), int(choices), costs, _DEALT.get(dealt))
