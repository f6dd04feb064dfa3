"""A few proven deals of each level, for a player who asks before a search has found one.

Each game has a table in its `data`. A row is a rule set, a level and deal numbers.
`tools/make_spare_deals.py` writes it.
"""

from functools import cache

from .dealer import Level
from .rules import AnyGame

FILE = "spare_deals.txt"


def spare_numbers(game: AnyGame, level: Level | None) -> tuple[int, ...]:
    return _table(type(game)).get(row_name(game, level), ())


def row_name(game: AnyGame, level: Level | None) -> str:
    return f"{game.dealt_face_down().name} {level or 'any'}"


@cache
def _table(game: type[AnyGame]) -> dict[str, tuple[int, ...]]:
    try:
        rows = map(str.split, game.read_data(FILE).decode().splitlines())
    except OSError:  # A new game has none until the tool has run.
        return {}
    return {f"{rules} {level}": tuple(map(int, numbers)) for rules, level, *numbers in rows}
