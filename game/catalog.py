"""Rule-set name to game."""

from .errors import InputError, quoted
from .klondike import rules as klondike
from .rules import AnyGame
from .tripeaks import rules as tripeaks

_RULE_SETS: tuple[AnyGame, ...] = (
    *tripeaks.RULE_SETS,
    *klondike.RULE_SETS,
)

CATALOG = {game.name: game for game in _RULE_SETS}

FAMILIES = {
    family: next(game for game in _RULE_SETS if game.family == family)
    for family in dict.fromkeys(game.family for game in _RULE_SETS)
}
"""Each family's default rule set, which is its first."""

DEFAULT = _RULE_SETS[0]


def find_game(name: object) -> AnyGame:
    game = CATALOG.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        examples = " and ".join(game.name for game in FAMILIES.values())
        raise InputError(f"Unknown rules {quoted(name)}. Rule sets have names such as {examples}.")
    return game
