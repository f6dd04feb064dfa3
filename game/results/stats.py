"""Figures derived from the log of results, which is given oldest first."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from .result import LEVEL_LETTERS, SHOWN, Result


class Figures(NamedTuple):
    games: int
    wins: int
    unaided_wins: int
    wins_in_a_row: int
    most_wins_in_a_row: int
    best_seconds: int | None
    typical_seconds: int | None
    """The median. Like the best time and the fewest moves, it covers wins only."""
    fewest_moves: int | None
    best_scores: dict[str, int]
    """By scoring scheme, over the wins and losses whose score was on show."""
    best_streak: int


class Count(NamedTuple):
    games: int
    wins: int


def count_of(games: Sequence[Result]) -> Count:
    return Count(len(games), sum(game.won for game in games))


def by_rules(games: Iterable[Result]) -> dict[str, list[Result]]:
    """The most played first."""
    groups: dict[str, list[Result]] = {}
    for game in games:
        groups.setdefault(game.rules, []).append(game)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def by_level(games: Iterable[Result]) -> dict[str, Count]:
    """Under a level's name, `daily`, or the empty name for a deal of no known level."""
    groups: dict[str, list[Result]] = {}
    for game in games:
        groups.setdefault("daily" if game.daily else LEVEL_LETTERS.get(game.level, ""), []).append(
            game
        )
    return {level: count_of(group) for level, group in groups.items()}


def counted_games(results: Iterable[Result], rules: str | None = None) -> list[Result]:
    """The games of a rule set, or of all. Whatever follows a deal's win was only practice."""
    games = []
    beaten: set[tuple[str, str]] = set()
    for result in results:
        if rules in (None, result.rules) and (result.rules, result.deal) not in beaten:
            games.append(result)
            if result.won:
                beaten.add((result.rules, result.deal))
    return games


def figures(results: Iterable[Result], rules: str) -> Figures:
    games = counted_games(results, rules)
    outcomes = [game.won for game in games]
    wins = [game for game in games if game.won]
    own = [game for game in games if game.ending != SHOWN]
    scored = [game for game in own if not game.score_unseen]
    in_a_row = [sum(run) for _, run in groupby(outcomes)]
    times = sorted(win.seconds for win in wins)
    return Figures(
        games=len(games),
        wins=len(wins),
        unaided_wins=sum(not win.helped for win in wins),
        wins_in_a_row=in_a_row[-1] if in_a_row else 0,
        most_wins_in_a_row=max(in_a_row, default=0),
        best_seconds=min(times, default=None),
        typical_seconds=_median(times) if wins else None,
        fewest_moves=min((win.moves for win in wins), default=None),
        best_scores={
            scheme: max(game.score for game in scored if game.scheme == scheme)
            for scheme in dict.fromkeys(game.scheme for game in scored)
        },
        best_streak=max((game.longest for game in own), default=0),
    )


class Bests(NamedTuple):
    """With no earlier win under these rules there was nothing to beat, and all are false."""

    is_first_win: bool = False
    time: bool = False
    moves: bool = False
    streak: bool = False
    score: bool = False


def bests_set_by(win: Result, results: Iterable[Result]) -> Bests:
    before = figures((one for one in results if one.ended < win.ended), win.rules)
    if before.best_seconds is None or before.fewest_moves is None:
        return Bests(is_first_win=True)
    return Bests(
        time=win.seconds < before.best_seconds,
        moves=win.moves < before.fewest_moves,
        streak=win.longest > before.best_streak,
        score=win.score > before.best_scores.get(win.scheme, win.score),
    )


def _median(ordered: Sequence[int]) -> int:
    lower, upper = ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]
    return (lower + upper) // 2


def running_total(results: Iterable[Result], rules: str, scheme: str) -> int:
    """The score carried from deal to deal."""
    return sum(game.score for game in counted_games(results, rules) if game.scheme == scheme)
