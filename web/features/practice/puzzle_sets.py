"""The puzzles on offer: the player's own mistakes, and a starter set for each theme."""

from typing import NamedTuple

from game.catalog import FAMILIES, find_game
from game.coach.puzzles import starter_puzzles
from game.deal import numbered
from game.text.links import encode_deal
from game.themes import Theme
from web.saves.puzzle_box import Puzzles, StoredPuzzle

OWN = "own"


class PuzzleSet(NamedTuple):
    family: str
    theme: Theme | None
    """None for the player's own."""
    puzzles: tuple[StoredPuzzle, ...]
    unsolved: tuple[StoredPuzzle, ...]


def puzzle_sets(stored: Puzzles) -> dict[str, PuzzleSet]:
    """By name: `OWN`, or as in `tripeaks/turn-up`."""
    sets = {OWN: PuzzleSet("", None, stored.waiting, stored.waiting)}
    for name, family in FAMILIES.items():
        for theme in family.themes:
            if puzzles := _starters(name, theme):
                unsolved = tuple(one for one in puzzles if one.name not in stored.solved)
                sets[f"{name}/{theme.key}"] = PuzzleSet(name, theme, puzzles, unsolved)
    return sets


def _starters(family: str, theme: Theme) -> tuple[StoredPuzzle, ...]:
    games = ((find_game(one.rules), one) for one in starter_puzzles() if one.theme == theme.key)
    return tuple(
        StoredPuzzle(
            encode_deal(numbered(game, one.number)), game.notation.encode(one.moves), theme.key
        )
        for game, one in games
        if game.family == family
    )
