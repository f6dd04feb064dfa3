"""The games on offer. Menus, settings, statistics, help and tests all follow from this list."""

from .errors import InputError, quoted
from .family import Family
from .games.freecell.family import FREECELL
from .games.golf.family import GOLF
from .games.klondike.family import KLONDIKE
from .games.pyramid.family import PYRAMID
from .games.spider.family import SPIDER
from .games.tripeaks.family import TRIPEAKS
from .phrase import say
from .rules import AnyGame

FAMILIES: dict[str, Family] = {}
CATALOG: dict[str, AnyGame] = {}
"""Every rule set, by name."""


def register(family: Family) -> None:
    FAMILIES[family.name] = family
    CATALOG.update({game.name: game for game in family.rule_sets})


register(TRIPEAKS)
register(KLONDIKE)
register(GOLF)
register(PYRAMID)
register(FREECELL)
register(SPIDER)

DEFAULT = next(iter(CATALOG.values()))


def family_of(game: AnyGame) -> Family:
    return FAMILIES[game.family]


def find_game(name: object) -> AnyGame:
    game = CATALOG.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InputError(
            say(
                "Unknown rules {name}. Rule sets have names like these: {examples}.",
                name=quoted(name),
                examples=", ".join(family.default.name for family in FAMILIES.values()),
            )
        )
    return game
