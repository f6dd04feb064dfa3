"""The daily deal: the same for everybody, proven winnable, and looked up without a solver."""

import datetime
import re

from .catalog import CATALOG
from .daily_table import MONTHS
from .deal import Deal, numbered
from .errors import InputError, quoted
from .rules import AnyGame

CANDIDATES = 30
"""How many deal numbers each game has on each day."""

DAILY_GAMES = tuple(CATALOG[name] for name in ("tripeaks", "klondike-draw1", "klondike-draw3"))

_ROWS = {month: choices for month, *choices in map(str.split, MONTHS.splitlines())}

FIRST_DAY = datetime.date(2026, 1, 1)
LAST_DAY = datetime.date.fromisoformat(f"{max(_ROWS)}-{len(_ROWS[max(_ROWS)][0])}")


def daily_deal(game: AnyGame, date: datetime.date) -> Deal:
    if game not in DAILY_GAMES:
        *others, last = (daily.name for daily in DAILY_GAMES)
        raise InputError(f"Only {', '.join(others)} and {last} have a daily deal, not {game.name}.")
    if not FIRST_DAY <= date <= LAST_DAY:
        raise InputError(
            f"There is no daily deal for {date}. Daily deals go from {FIRST_DAY} to {LAST_DAY}."
        )
    digit = _ROWS[f"{date.year}-{date.month:02}"][DAILY_GAMES.index(game)][date.day - 1]
    return numbered(game, candidates(game, date)[int(digit, CANDIDATES)])._replace(date=date)


def candidates(game: AnyGame, date: datetime.date) -> range:
    """The game's deal numbers for the day, `YYYYMMDDkk`. The table says which one is the daily."""
    day = date.year * 10_000 + date.month * 100 + date.day
    first = day * 100 + DAILY_GAMES.index(game) * CANDIDATES
    return range(first, first + CANDIDATES)


def parse_date(text: str) -> datetime.date:
    parts = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip())
    if not parts:
        raise InputError(f"{quoted(text)} is not a date. Write one such as 2026-12-25.")
    try:
        return datetime.date(*map(int, parts.groups()))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a day of the calendar.") from None
