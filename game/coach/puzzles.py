"""The starter puzzles. `tools.coach.puzzles` makes and checks them."""

import json
import pkgutil
from functools import cache

from ..catalog import find_game
from ..deal import numbered
from ..session import Session
from .report import Puzzle

FILE = "puzzles.json"


@cache
def starter_puzzles() -> tuple[Puzzle, ...]:
    """Of every family, theme by theme."""
    return tuple(map(Puzzle.from_json, json.loads(pkgutil.get_data(__package__, FILE) or b"")))


def set_up(puzzle: Puzzle) -> Session:
    return Session(numbered(find_game(puzzle.rules), puzzle.number), puzzle.moves)
