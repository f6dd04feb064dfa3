"""What a review says, as plain data. Position n is the one after n moves."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from ..moves import Move, parse_move


class Label(StrEnum):
    MISTAKE = "mistake"
    UNLUCKY = "unlucky"
    GOOD = "good"


class Note(NamedTuple):
    move: int
    """Counted from 1, so it was played in position `move - 1`."""
    label: Label
    better: Move | None
    """A legal move in that position. Only a mistake has one."""
    reason: str

    def to_json(self) -> dict[str, object]:
        better = None if self.better is None else str(self.better)
        return {**self._asdict(), "label": self.label.value, "better": better}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Note":
        better = None if data["better"] is None else parse_move(data["better"])
        return cls(data["move"], Label(data["label"]), better, data["reason"])


class Review(NamedTuple):
    summary: str
    chances: tuple[float | None, ...]
    """For each position, the chance to win on the cards seen; None where it is not known (yet)."""
    notes: tuple[Note, ...] = ()
    """In the order of the moves, at most one for each."""
    lost_at: int | None = None
    """The move that made a winnable game a lost one; 0 if the deal was never winnable."""
    winnable_until: int | None = None
    """The last position proven winnable, with every card known."""
    lost_from: int | None = None
    """The first position proven lost."""
    facts: tuple[str, ...] = ()
    """Sentences that set the player's figures beside the best possible."""
    progress: float = 1.0
    """From 0 to 1; below 1 in a partial review."""

    def to_json(self) -> dict[str, object]:
        return {
            **self._asdict(),
            "chances": list(self.chances),
            "notes": [note.to_json() for note in self.notes],
            "facts": list(self.facts),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Review":
        return cls(
            summary=data["summary"],
            chances=tuple(data["chances"]),
            notes=tuple(map(Note.from_json, data["notes"])),
            lost_at=data["lost_at"],
            winnable_until=data["winnable_until"],
            lost_from=data["lost_from"],
            facts=tuple(data["facts"]),
            progress=data["progress"],
        )
