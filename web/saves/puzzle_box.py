"""The positions of the player's own mistakes, and which puzzles have been solved."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.jobs import Job, complete
from game.session import Session, replay_session
from game.text.links import decode_deal, encode_deal

from .envelope import checked, pack, unpack, wrong_field
from .safe_store import SafeStore

KEY = "puzzles"
WAITING_KEPT, SOLVED_KEPT = 60, 1_000
MOST_MOVES = 1_000
"""Before a mistake. A later one makes no puzzle, so that the box stays small."""


class StoredPuzzle(NamedTuple):
    deal: str
    moves: str
    """Up to the position."""
    theme: str

    @classmethod
    def at(cls, session: Session, cursor: int, theme: str) -> "StoredPuzzle":
        moves = session.game.notation.encode(session.line[:cursor])
        return cls(encode_deal(session.deal), moves, theme)

    @property
    def name(self) -> str:
        return f"{zlib.crc32(f'{self.deal}/{self.moves}'.encode()):08x}"

    def setting_up(self) -> Job[Session]:
        deal = decode_deal(self.deal)
        line = deal.game.notation.decode(self.moves)
        if len(line) > MOST_MOVES:
            raise wrong_field("moves")
        return (yield from replay_session(deal, line))


class Puzzles(NamedTuple):
    waiting: tuple[StoredPuzzle, ...] = ()
    """The next first."""
    solved: tuple[str, ...] = ()
    """Their names, also of starter puzzles."""

    def to_json(self) -> dict[str, object]:
        return {"waiting": [one._asdict() for one in self.waiting], "solved": self.solved}

    def joined(self, other: "Puzzles") -> "Puzzles":
        """Past the limit, those that have waited longest go."""
        solved = dict.fromkeys((*self.solved, *other.solved))
        waiting = {one.name: one for one in (*self.waiting, *other.waiting)}
        unsolved = tuple(one for name, one in waiting.items() if name not in solved)
        return Puzzles(unsolved[-WAITING_KEPT:], tuple(solved)[-SOLVED_KEPT:])


def puzzles_from(fields: Mapping[str, Any]) -> Puzzles:
    waiting, solved = checked(fields, {"waiting": list, "solved": list}).values()
    if len(waiting) > WAITING_KEPT or not all(type(one) is dict for one in waiting):
        raise wrong_field("waiting")
    if not all(type(name) is str and len(name) == 8 for name in solved):
        raise wrong_field("solved")
    types = dict.fromkeys(StoredPuzzle._fields, str)
    return Puzzles(tuple(StoredPuzzle(**checked(one, types)) for one in waiting), tuple(solved))


def _parse(text: str) -> Puzzles:
    return puzzles_from(unpack(text).fields)


def _parse_and_replay(text: str) -> Puzzles:
    puzzles = _parse(text)
    for one in puzzles.waiting:
        complete(one.setting_up())
    return puzzles


class PuzzleBox:
    """Each change reads first, to keep what another tab has done meanwhile."""

    def __init__(self, store: SafeStore) -> None:
        self._store = store

    def read(self) -> Puzzles:
        found = self._store.read(KEY, _parse)
        return found if found and KEY not in self._store.unreadable else Puzzles()

    def read_sound(self) -> Puzzles:
        """None at all if one cannot be set up. The box is then unreadable, and so is kept."""
        return self._store.read(KEY, _parse_and_replay) or Puzzles()

    def add(self, puzzles: Iterable[StoredPuzzle]) -> None:
        self._write(self.read().joined(Puzzles(tuple(puzzles))))

    def mark_solved(self, puzzle: StoredPuzzle) -> None:
        self._write(self.read().joined(Puzzles(solved=(puzzle.name,))))

    def put_last(self, puzzle: StoredPuzzle) -> None:
        now = self.read()
        self._write(now._replace(waiting=tuple(sorted(now.waiting, key=puzzle.__eq__))))

    def _write(self, puzzles: Puzzles) -> None:
        if puzzles != self.read():
            self._store.write(KEY, pack(puzzles.to_json()))
