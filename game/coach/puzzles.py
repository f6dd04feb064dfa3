"""The starter puzzles. `tools.coach.puzzles` makes and checks them."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from ..catalog import find_game
from ..deal import numbered
from ..moves import Moves, parse_move
from ..session import Session

FILE = "puzzles.json"


class Puzzle(NamedTuple):
    """A position of a numbered deal, in which a tempting move is a mistake."""

    theme: str
    rules: str
    number: int
    moves: Moves
    """From the deal to the position."""
    tempting: Moves
    """The plan that goes wrong."""

    def to_json(self) -> dict[str, object]:
        return {
            **self._asdict(),
            "moves": list(map(str, self.moves)),
            "tempting": list(map(str, self.tempting)),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Puzzle":
        moves = tuple(map(parse_move, data["moves"]))
        tempting = tuple(map(parse_move, data["tempting"]))
        return cls(data["theme"], data["rules"], data["number"], moves, tempting)


@cache
def starter_puzzles() -> tuple[Puzzle, ...]:
    """Of every family, theme by theme."""
    return tuple(map(Puzzle.from_json, json.loads(pkgutil.get_data(__package__, FILE) or b"")))


def set_up(puzzle: Puzzle) -> Session:
    return Session(numbered(find_game(puzzle.rules), puzzle.number), puzzle.moves)
