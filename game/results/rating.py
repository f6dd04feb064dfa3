"""How well a game was played: what is kept of its review, as one line of a log."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ..errors import InputError, quoted
from ..wording.language import say
from .result import Result

if TYPE_CHECKING:
    from ..coach.report import Scorecard

_THEME = r"[-a-z]{1,30}:\d{1,4}"
_LINE = re.compile(
    rf"([0-9a-f]{{12}}\.[0-9a-f]{{1,11}}),(100|\d\d?),(-?\d{{1,4}}),(\d{{1,6}})((?:,{_THEME}){{0,30}})",
    re.ASCII,
)


class Rating(NamedTuple):
    result: str
    """As `result_key` gives it."""
    accuracy: int
    luck: int
    """In points: hundredths of a win."""
    choices: int
    theme_costs: Mapping[str, int]
    """In points, by the theme's key."""

    def __str__(self) -> str:
        costs = (f"{theme}:{cost}" for theme, cost in self.theme_costs.items())
        return ",".join(map(str, (*self[:4], *costs)))


def result_key(result: Result) -> str:
    """A game that was lost and later won has had two results, each with its own rating."""
    return f"{result.id}.{result.ended:x}"


def rating_of(result: Result, card: "Scorecard") -> Rating:
    costs = {
        theme: points
        for theme, cost in card.theme_costs.items()
        if (points := round(100 * cost)) > 0
    }
    return Rating(result_key(result), card.accuracy, round(100 * card.luck), card.choices, costs)


def parse_rating(line: str) -> Rating:
    if not (found := _LINE.fullmatch(line)):
        raise InputError(say("{text} is not a game's rating.", text=quoted(line)))
    pairs = (pair.split(":") for pair in found[5].split(",")[1:])
    accuracy, luck, choices = map(int, found.groups()[1:4])
    return Rating(found[1], accuracy, luck, choices, {theme: int(cost) for theme, cost in pairs})
