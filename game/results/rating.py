"""The player's rating in each family, from what is kept of every game's review.

An ordinary player is 1000, and the hint 2000. `game.coach.skill` counts the faults.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..catalog import CATALOG
from ..deal import Dealt
from ..errors import InputError, quoted
from ..phrase import say
from .result import SHOWN, Result
from .stats import counted_games

ORDINARY, HINT = 1000, 2000


class Faults(NamedTuple):
    """Of the player, and of an ordinary one in the same positions. One blunder is 100."""

    player: int = 0
    ordinary: int = 0

    @property
    def weight(self) -> int:
        """How much they tell."""
        return self.player + self.ordinary

    @property
    def rating(self) -> float:
        return HINT * self.ordinary / self.weight if self.player else HINT


# What is kept of a review.

LEAST_CHOICES = 5
"""With fewer, as in a game that was given up at once, an accuracy says too little."""

_DEALT = {dealt[0]: dealt for dealt in Dealt}
_LINE = re.compile(
    r"([0-9a-f]{12}\.[0-9a-f]{1,11}),(100|\d?\d?),(-?\d{1,4}),(\d{1,6})"
    rf"(?:,([{''.join(_DEALT)}]),(\d{{1,6}})/(\d{{1,6}}),(\d{{1,6}})/(\d{{1,6}}))?"
    r"((?:,[-a-z]{1,30}:\d{1,4}){0,30})",
    re.ASCII,
)


class RatedGame(NamedTuple):
    """One line of a log."""

    result: str
    """As `result_key` gives it."""
    accuracy: int | None
    """None if nothing was at stake."""
    luck: int
    """In points: hundredths of a win."""
    choices: int
    theme_costs: Mapping[str, int]
    """In points, by the theme's key."""
    dealt: Dealt | None = None
    """None in version 2, which has no faults, and whose luck took every deal for a random one."""
    standing: Faults = Faults()
    """In the player's own moves that stood."""
    abandoned: Faults = Faults()
    """In those that were taken back or given up. They can lower a rating, and never raise it."""

    @property
    def game_id(self) -> str:
        return self.result.partition(".")[0]

    @property
    def ended(self) -> int:
        return int(self.result.partition(".")[2], 16)

    def __str__(self) -> str:
        accuracy = "" if self.accuracy is None else self.accuracy
        fields = [self.result, accuracy, self.luck, self.choices]
        if self.dealt:
            fields.append(self.dealt[0])
            fields += (f"{one.player}/{one.ordinary}" for one in (self.standing, self.abandoned))
        fields += (f"{theme}:{cost}" for theme, cost in self.theme_costs.items())
        return ",".join(map(str, fields))


def result_key(result: Result) -> str:
    """A game that was lost and later won has had two results, each with its own review."""
    return f"{result.id}.{result.ended:x}"


def parse_rated_game(line: str) -> RatedGame:
    if not (found := _LINE.fullmatch(line)):
        raise InputError(say("{text} is not a game's rating.", text=quoted(line)))
    result, accuracy, luck, choices, dealt, *counts, themes = found.groups("")
    pairs = (pair.split(":") for pair in themes.split(",")[1:])
    costs = {theme: int(cost) for theme, cost in pairs}
    game = RatedGame(result, int(accuracy) if accuracy else None, int(luck), int(choices), costs)
    if not dealt:
        return game
    standing, abandoned = Faults(*map(int, counts[:2])), Faults(*map(int, counts[2:]))
    return game._replace(dealt=_DEALT[dealt], standing=standing, abandoned=abandoned)


_ORDINARY_ACCURACY = {
    "tripeaks": 71,
    "tripeaks-nowrap": 75,
    "klondike-draw1": 90,
    "klondike-draw1-1pass": 93,
    "klondike-draw3": 74,
    "klondike-draw3-3pass": 89,
    "golf": 34,
    "golf-nowrap": 47,
    "pyramid": 48,
    "pyramid-1pass": 75,
}
"""In version 2. Under other rules its accuracy did not tell an ordinary player from the hint."""
_OLD_FAULTS = 100
"""The ordinary player's in such a game: about a third of the usual, as an accuracy tells less."""


def _from_version_2(game: RatedGame, result: Result) -> RatedGame | None:
    """It is of the moves that stood at the end, so it counts only for a game without help."""
    usual = _ORDINARY_ACCURACY.get(result.rules)
    if result.helped or game.result != result_key(result) or game.choices < LEAST_CHOICES:
        return None
    if usual is None or game.accuracy is None:
        return None
    player = round(_OLD_FAULTS * (100 - game.accuracy) / (100 - usual))
    return game._replace(standing=Faults(player, _OLD_FAULTS))


# The rating.

_FIRST_WEIGHT = 500
"""Everybody starts as if they had played one game like an ordinary player."""
_MOST_WEIGHT = 15_000
"""About 30 to 50 games. Past that older ones fade, so the rating follows a player who learns."""
_VARIANCE = 7_000**2
"""Of a game's rating, times its weight. `tools.benchmarks.rating` checks the margins."""
_WIDEST_SETTLED = 250


class Rating(NamedTuple):
    """After one game."""

    value: int
    margin: int
    """Give or take: two standard errors."""
    change: int
    is_best: bool
    """Whether it is settled, and above all the earlier settled ones, of which there is one."""
    games: int
    ended: int
    game_id: str

    @property
    def is_provisional(self) -> bool:
        return self.margin > _WIDEST_SETTLED


class _Mean(NamedTuple):
    value: float = ORDINARY
    weight: float = _FIRST_WEIGHT
    variance: float = _VARIANCE / _FIRST_WEIGHT

    def including(self, faults: Faults) -> "_Mean":
        if not faults.weight:
            return self
        share = faults.weight / (self.weight + faults.weight)
        return _Mean(
            self.value + share * (faults.rating - self.value),
            min(self.weight + faults.weight, _MOST_WEIGHT),
            (1 - share) ** 2 * self.variance + share**2 * _VARIANCE / faults.weight,
        )


def ratings_after(games: Iterable[RatedGame]) -> list[Rating]:
    """One for each of these games that counts. They are of one family, and the oldest first."""
    history, mean, best = list[Rating](), _Mean(), None
    for game in games:
        before, mean = mean, mean.including(game.standing)
        if game.abandoned.rating < mean.value:
            mean = mean.including(game.abandoned)
        if mean is before:
            continue
        value, margin = round(mean.value), round(2 * math.sqrt(mean.variance))
        is_best = best is not None and value > best
        if is_best or (best is None and margin <= _WIDEST_SETTLED):
            best = value
        change, count = value - round(before.value), len(history) + 1
        history.append(Rating(value, margin, change, is_best, count, game.ended, game.game_id))
    return history


def rating_histories(
    results: Iterable[Result], rated: Iterable[RatedGame]
) -> dict[str, list[Rating]]:
    """By family. A game counts once, as it first ended."""
    waiting = {result.id: result for result in counted_games(results)}
    by_family: dict[str, list[RatedGame]] = {}
    for stored in sorted(rated, key=lambda game: (game.ended, game.result)):
        result = waiting.get(stored.game_id)
        if result and (game := stored if stored.dealt else _from_version_2(stored, result)):
            by_family.setdefault(CATALOG[result.rules].family, []).append(game)
            del waiting[result.id]
    histories = {family: ratings_after(games) for family, games in by_family.items()}
    return {family: history for family, history in histories.items() if history}


def best_rating(history: Iterable[Rating]) -> Rating | None:
    settled = (rating for rating in history if not rating.is_provisional)
    return max(settled, key=lambda rating: rating.value, default=None)


# What else the reviews add up to.

_THEMES_OVER = 50


def _reviewed(
    games: Iterable[Result], rated: Mapping[str, RatedGame]
) -> list[tuple[Result, RatedGame]]:
    own = (game for game in games if game.ending != SHOWN)
    return [(game, review) for game in own if (review := rated.get(result_key(game)))]


def theme_costs(games: Sequence[Result], rated: Mapping[str, RatedGame]) -> dict[str, float]:
    """Each theme's points a game, lately; the costliest first."""
    latest, costs = _reviewed(games, rated)[-_THEMES_OVER:], Counter[str]()
    for _, review in latest:
        costs.update(review.theme_costs)
    return {theme: cost / len(latest) for theme, cost in costs.most_common()}


class Luck(NamedTuple):
    """Over the games whose luck is known. A deal that was picked by level has none."""

    games: int
    wins: int
    fair_wins: int
    """With each game's luck taken out."""


def luck_in(games: Sequence[Result], rated: Mapping[str, RatedGame]) -> Luck:
    count = wins = luck = 0
    for game, review in _reviewed(games, rated):
        if review.dealt and not review.dealt.is_by_level:
            count, wins, luck = count + 1, wins + game.won, luck + review.luck
    return Luck(count, wins, min(max(round(wins - luck / 100), 0), count))
