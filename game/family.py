"""All that shared code knows of a game: one `Family`, listed in the catalog."""

from dataclasses import dataclass
from typing import NamedTuple

from .goals import Goal
from .phrase import Phrase, Words
from .rules import AnyGame
from .themes import CALCULATION, Theme


class Scheme(NamedTuple):
    """A way of scoring, as Settings offers it. `Game.score` does the sums."""

    name: str
    title: Words
    is_money: bool = False
    """Whether each deal has a stake, and a total can be carried from deal to deal."""
    remark: Words = ""


class DailySeries(NamedTuple):
    """One rule set's daily deals. Their table is `dailies/RULES.txt` in the game's `data`."""

    game: AnyGame
    first_candidate: int
    """The lowest kk of its deal numbers, which are YYYYMMDDkk. It uses 30, so at most 70."""
    goals: tuple[Goal, ...]
    """At most 36, each kind from its easiest up. `dailies/RULES-goals.txt` gives each day's by its
    place here, so the list may only grow at its end."""
    leading_digit: int = 0
    """Stands before the date in its deal numbers, unless it is 0."""
    is_usual: bool = False
    """Whether it is in the day of a player who has not chosen. A new series is not, so that it
    makes nobody's day longer."""


@dataclass(frozen=True, kw_only=True)
class Family:
    rule_sets: tuple[AnyGame, ...]
    """The first is the default."""
    schemes: tuple[Scheme, ...]
    shows_score: bool
    """Whether the first scheme's score shows until the player chooses otherwise."""
    dailies: tuple[DailySeries, ...] = ()
    themes: tuple[Theme, ...] = (CALCULATION,)

    @property
    def default(self) -> AnyGame:
        return self.rule_sets[0]

    @property
    def name(self) -> str:
        return self.default.family

    @property
    def title(self) -> Phrase:
        return self.default.title
