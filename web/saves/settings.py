"""The player's choices. Only those that the player has made are stored."""

from collections.abc import Mapping

from game.catalog import CATALOG, FAMILIES
from game.rules import AnyGame
from web.signal import Signal

from .formats import checked, pack, unpack
from .store import Store

KEY = "settings"
_OFF_ON, _ON_OFF = ("off", "on"), ("on", "off")

CHOICES: Mapping[str, tuple[str, ...]] = {
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("navy", "red", "teal", "plum"),
    "faces": ("auto", "large", "classic"),
    "four-colour": _OFF_ON,
    "left-handed": _OFF_ON,
    "speed": ("normal", "slow", "fast", "off"),
    "sound": _OFF_ON,
    "clock": _ON_OFF,
    "score": _ON_OFF,
    "carry": _OFF_ON,
    "send-safe": _OFF_ON,
    "nudge": _OFF_ON,
    "light": _OFF_ON,
    "shortcuts": _ON_OFF,
    "scoring-tripeaks": ("none", "streaks"),
    "scoring-klondike": ("standard", "timed", "vegas", "none"),
    "deals": ("winnable", "any"),
    "level": ("any", "easy", "medium", "hard"),
    **{f"tip-{family}": _ON_OFF for family in FAMILIES},
    **{
        f"rules-{family}": tuple(name for name, game in CATALOG.items() if game.family == family)
        for family in FAMILIES
    },
}
"""Each setting's values. The first is its default."""


def parse_settings(text: str) -> dict[str, str]:
    """Names and values that this release does not know are kept for the one that does."""
    fields = unpack(text)
    return checked(fields, dict.fromkeys(fields, str))


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.changed: Signal[None] = Signal()
        self.chosen: dict[str, str] = {}
        self.reload()

    def __getitem__(self, name: str) -> str:
        value = self.chosen.get(name, "")
        return value if value in CHOICES[name] else CHOICES[name][0]

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def update(self, choices: Mapping[str, str]) -> None:
        # Read first, to keep what another tab has chosen meanwhile.
        self.chosen = {**(self._store.read(KEY, parse_settings) or {}), **choices}
        self._store.write(KEY, pack(self.chosen))
        self.changed.send(None)

    def reload(self) -> None:
        self.chosen = self._store.read(KEY, parse_settings) or {}
        self.changed.send(None)

    def scheme(self, game: AnyGame) -> str:
        """The scheme that scores a game, shown or not: the chosen one if it is on offer."""
        chosen = self[f"scoring-{game.family}"]
        return chosen if chosen in game.schemes else game.schemes[0]

    def shows_score(self, game: AnyGame) -> bool:
        return self.is_on("score") and self[f"scoring-{game.family}"] != "none"
