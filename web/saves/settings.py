"""The player's choices. Only those that the player has made are stored."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, cast

from game.catalog import CATALOG, FAMILIES, family_of
from game.family import Family, Scheme
from game.rules import AnyGame
from web.signal import Signal

from .envelope import checked, pack, unpack
from .safe_store import SafeStore

KEY = "settings"
NO_SCORE = "none"
_UNSCORED = Scheme(NO_SCORE, "")
_OFF_ON, _ON_OFF = ("off", "on"), ("on", "off")

Setting = Literal[
    "theme", "felt", "back", "faces", "four-colour", "left-handed", "speed", "sound", "clock",
    "score", "carry", "send-safe", "nudge", "light", "shortcuts", "deals", "level",
    "stock-below", "pattern", "effects", "haptics",
]  # fmt: skip

CHOICES: Mapping[Setting, tuple[str, ...]] = {
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("navy", "red", "teal", "plum"),
    "pattern": ("rosette", "rays", "waves", "night"),
    "faces": ("auto", "large", "classic"),
    "four-colour": _OFF_ON,
    "left-handed": _OFF_ON,
    "stock-below": _ON_OFF,
    "speed": ("normal", "slow", "fast", "off"),
    "effects": ("full", "calm", "off"),
    "sound": ("off", "quiet", "on"),
    "haptics": ("on", "moments", "off"),
    "clock": _ON_OFF,
    "score": _ON_OFF,
    "carry": _OFF_ON,
    "send-safe": _OFF_ON,
    "nudge": _OFF_ON,
    "light": _OFF_ON,
    "shortcuts": _ON_OFF,
    "deals": ("winnable", "any"),
    "level": ("any", "easy", "medium", "hard"),
}
"""Each setting's values. The first is its default."""


def _choices_of(family: Family) -> Mapping[str, tuple[str, ...]]:
    """Each family has these too, under names such as `tip-tripeaks`."""
    schemes = tuple(scheme.name for scheme in family.schemes)
    return {
        "tip": _ON_OFF,
        "rules": tuple(game.name for game in family.rule_sets),
        "scoring": (*schemes, NO_SCORE) if family.shows_score else (NO_SCORE, *schemes),
    }


@cache
def choices(name: str) -> tuple[str, ...]:
    kind, _, family = name.partition("-")
    return CHOICES.get(cast("Setting", name)) or _choices_of(FAMILIES[family])[kind]


def parse_settings(text: str) -> dict[str, str]:
    """Names and values that this release does not know are kept for the one that does."""
    fields = unpack(text).fields
    return checked(fields, dict.fromkeys(fields, str))


class Settings:
    def __init__(self, store: SafeStore) -> None:
        self._store = store
        self.changed: Signal[None] = Signal()
        self.chosen: dict[str, str] = {}
        self.reload()

    def __getitem__(self, name: Setting) -> str:
        return self.value(name)

    def value(self, name: str) -> str:
        """Of any setting, also a family's own."""
        value = self.chosen.get(name, "")
        return value if value in choices(name) else choices(name)[0]

    def is_on(self, name: Setting) -> bool:
        return self[name] == "on"

    def update(self, changes: Mapping[str, str]) -> None:
        # Read first, to keep what another tab has chosen meanwhile.
        self.chosen = {**(self._store.read(KEY, parse_settings) or {}), **changes}
        self._store.write(KEY, pack(self.chosen))
        self.changed.send(None)

    def reload(self) -> None:
        self.chosen = self._store.read(KEY, parse_settings) or {}
        self.changed.send(None)

    def scheme(self, game: AnyGame) -> Scheme:
        """The scheme that scores a game, shown or not: the chosen one if it is on offer."""
        if not game.schemes:
            return _UNSCORED
        chosen = self.value(f"scoring-{game.family}")
        name = chosen if chosen in game.schemes else game.schemes[0]
        return next(scheme for scheme in family_of(game).schemes if scheme.name == name)

    def shows_score(self, game: AnyGame) -> bool:
        return self.is_on("score") and self.value(f"scoring-{game.family}") != NO_SCORE

    def usual_rules(self, family: str) -> AnyGame:
        return CATALOG[self.value(f"rules-{family}")]

    def shows_tip(self, game: AnyGame) -> bool:
        return self.value(f"tip-{game.family}") == "on"

    def drop_tip(self, game: AnyGame) -> None:
        if self.shows_tip(game):
            self.update({f"tip-{game.family}": "off"})
