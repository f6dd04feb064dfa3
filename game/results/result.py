"""How a game ended: one line of the log from which every statistic is derived."""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from ..cards import spell
from ..catalog import CATALOG
from ..daily import daily_date
from ..deal import LEVELS, Deal
from ..errors import InputError, quoted
from ..phrase import say

WON, LOST, SHOWN = "w", "l", "s"
"""SHOWN is a win after the solver's line was watched. It counts as a game, and not as a win."""

ON_TIME, CAUGHT_UP = "d", "c"
LEVEL_LETTERS = {level[0]: level for level in LEVELS}

LONGEST_GAME_DAYS = 100
LONGEST_GAME_SECONDS = LONGEST_GAME_DAYS * 24 * 60 * 60
"""Of play. A game's clock stops here, so a longer time can only be a fault."""

_OF_ANY_RULES = re.compile(r"[0-9a-f]{12},([-a-z0-9]{1,60}),[-a-z0-9,]{1,200}", re.ASCII)
_LINE = re.compile(
    r"([0-9a-f]{12}),([-a-z0-9]+),(\d{1,20}|x[0-9a-f]{8}),([0-9a-f]{1,11}),([wls]),"
    r"(\d{1,9}),(\d{1,9}),([a-z]{1,12}),(-?\d{1,9}),(\d\d?),([01]),([dc]?)([emh]?)(u?)",
    re.ASCII,
)


class UnknownRulesError(InputError):
    """The result of a game that this release does not have, and a later one may."""


class Result(NamedTuple):
    id: str
    """The game's own. Two logs are merged by it."""
    rules: str
    deal: str
    """As `deal_key` gives it."""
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
    level: str = ""
    """The first letter of the level that the deal was asked for at, if any."""
    score_unseen: bool = False

    @property
    def won(self) -> bool:
        return self.ending == WON

    def __str__(self) -> str:
        marks = self.daily + self.level + ("u" if self.score_unseen else "")
        fields = (*self[:3], f"{self.ended:x}", *self[4:10], int(self.helped), marks)
        return ",".join(map(str, fields))


def fingerprint(deal: Deal) -> str:
    """The same for the same cards, whether numbered or typed in."""
    return f"x{zlib.crc32(spell(deal.layout).encode()):08x}"


def deal_key(deal: Deal) -> str:
    return str(deal.number or fingerprint(deal))


def check_game_time(seconds: int) -> None:
    if seconds > LONGEST_GAME_SECONDS:
        raise InputError(say("Its game time is over {days} days.", days=LONGEST_GAME_DAYS))


def parse_result(line: str) -> Result:
    found = _LINE.fullmatch(line)
    if not found or found[2] not in CATALOG:
        other = _OF_ANY_RULES.fullmatch(line)
        fault = UnknownRulesError if other and other[1] not in CATALOG else InputError
        raise fault(say("{text} is not a game's result.", text=quoted(line)))
    key, rules, deal, ended, ending, seconds, moves, scheme, score, longest, helped, daily = (
        found.groups()[:-2]
    )
    check_game_time(int(seconds))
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
        found[13],
        bool(found[14]),
    )


def merge_results(results: Iterable[Result]) -> list[Result]:
    """One result a game, oldest first, in whatever order they come.

    A game that ended in two places keeps its first win if it has one, else its last end.
    """
    kept: dict[str, Result] = {}
    for result in results:
        rival = kept.setdefault(result.id, result)
        if rival is not result:
            kept[result.id] = min(rival, result, key=_precedence)
    return sorted(kept.values(), key=lambda result: (result.ended, result.id))


def _precedence(result: Result) -> tuple[int, int, Result]:
    when = result.ended if result.won else -result.ended
    return (WON, SHOWN, LOST).index(result.ending), when, result
