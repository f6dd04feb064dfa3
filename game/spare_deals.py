"""A few proven deals of each level, for a player who asks before a search has found one.

A row of the table is a rule set, a level and deal numbers. `tools/make_spare_deals.py` writes it.
"""

import pkgutil
from functools import cache

from .catalog import face_down
from .dealer import Level
from .rules import AnyGame

FILE = "spare_deals.txt"


def spare_numbers(game: AnyGame, level: Level | None) -> tuple[int, ...]:
    return _table().get(row_name(game, level), ())


def row_name(game: AnyGame, level: Level | None) -> str:
    return f"{face_down(game).name} {level or 'any'}"


@cache
def _table() -> dict[str, tuple[int, ...]]:
    rows = map(str.split, (pkgutil.get_data(__package__, FILE) or b"").decode().splitlines())
    return {f"{rules} {level}": tuple(map(int, numbers)) for rules, level, *numbers in rows}
