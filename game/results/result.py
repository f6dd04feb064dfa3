"""How a game ended: one line of the log from which every statistic is derived."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..catalog import CATALOG
from ..daily.deals import daily_date
from ..errors import InputError, quoted
from ..wording.language import say

WON, LOST, SHOWN = "w", "l", "s"
"""SHOWN is a win after the solver's line was watched. It counts as a game, and not as a win."""

ON_TIME, CAUGHT_UP = "d", "c"

_LINE = re.compile(
    r"([0-9a-f]{12}),([-a-z0-9]+),(\d{1,12}|x[0-9a-f]{8}),([0-9a-f]{1,11}),([wls]),"
    r"(\d{1,9}),(\d{1,9}),([a-z]{1,12}),(-?\d{1,9}),(\d\d?),([01]),([dc]?)",
    re.ASCII,
)


class Result(NamedTuple):
    id: str
    """The game's own. Two logs are merged by it."""
    rules: str
    deal: str
    """The number, or `x` and a checksum of a typed-in deal."""
    ended: int
    """Milliseconds since 1970."""
    ending: str
    seconds: int
    moves: int
    scheme: str
    score: int
    longest: int
    helped: bool
    """Whether Undo or any kind of hint was used."""
    daily: str

    @property
    def won(self) -> bool:
        return self.ending == WON

    def __str__(self) -> str:
        fields = (*self[:3], f"{self.ended:x}", *self[4:10], int(self.helped), self.daily)
        return ",".join(map(str, fields))


def parse_result(line: str) -> Result:
    found = _LINE.fullmatch(line)
    if not found or found[2] not in CATALOG:
        raise InputError(say("{text} is not a game's result.", text=quoted(line)))
    key, rules, deal, ended, ending, seconds, moves, scheme, score, longest, helped, daily = (
        found.groups()
    )
    if daily:
        daily_date(int(deal) if deal.isdigit() else 0)  # refuses a number that holds no date
    return Result(
        key,
        CATALOG[rules].name,  # one string for all, not 20,000 copies
        deal,
        int(ended, 16),
        ending,
        int(seconds),
        int(moves),
        scheme,
        int(score),
        int(longest),
        helped == "1",
        daily,
    )


def merged(results: Iterable[Result]) -> list[Result]:
    """One result a game, oldest first, in whatever order they come.

    A game that ended in two places keeps its win if it has one, else its earlier end.
    """
    kept: dict[str, Result] = {}
    for result in results:
        rival = kept.setdefault(result.id, result)
        if rival is not result:
            kept[result.id] = min(rival, result, key=lambda one: (not one.won, one.ended, one))
    return sorted(kept.values(), key=lambda result: (result.ended, result.id))
