"""The positions of the player's own mistakes, and how far up the levels they have come."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.deal import LEVELS, Dealt
from game.jobs import Job, complete
from game.session import Session, replay_session
from game.text.links import decode_deal, encode_deal

from .envelope import checked, pack, unpack, wrong_field
from .safe_store import SafeStore

KEY = "puzzles"
WAITING_KEPT, SOLVED_KEPT = 60, 1_000
MOST_MOVES = 1_000
"""Before a mistake. A later one makes no puzzle, so that the box stays small."""
RUNGS_A_LEVEL = 3
_TOP_RUNG = len(LEVELS) * RUNGS_A_LEVEL - 1
_RUNGS_A_MISS = 2


def has_a_choice(session: Session, cursor: int) -> bool:
    """Of a mistake. To have drawn past the only card that could move is nothing to puzzle over."""
    legal = session.game.legal_moves(session.stages[cursor].position)
    return bool(session.line[cursor].card) or sum(bool(move.card) for move in legal) > 1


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
    """Their names."""
    rungs: Mapping[str, int] = {}
    """By family: where the player stands on the ladder of new puzzles, from 0."""

    def level(self, family: str) -> Dealt:
        return LEVELS[self.rungs.get(family, 0) // RUNGS_A_LEVEL]

    def to_next_level(self, family: str) -> int:
        """How many puzzles are to be solved."""
        return RUNGS_A_LEVEL - self.rungs.get(family, 0) % RUNGS_A_LEVEL

    def to_json(self) -> dict[str, object]:
        waiting = [one._asdict() for one in self.waiting]
        return {"waiting": waiting, "solved": self.solved, "rungs": self.rungs}

    def joined(self, other: "Puzzles") -> "Puzzles":
        """Past the limit, those that have waited longest go. This one's rungs stand."""
        solved = dict.fromkeys((*self.solved, *other.solved))
        waiting = {one.name: one for one in (*self.waiting, *other.waiting)}
        unsolved = tuple(one for name, one in waiting.items() if name not in solved)
        rungs = {**other.rungs, **self.rungs}
        return Puzzles(unsolved[-WAITING_KEPT:], tuple(solved)[-SOLVED_KEPT:], rungs)


def puzzles_from(fields: Mapping[str, Any]) -> Puzzles:
    waiting, solved = checked(fields, {"waiting": list, "solved": list}).values()
    if len(waiting) > WAITING_KEPT or not all(type(one) is dict for one in waiting):
        raise wrong_field("waiting")
    if not all(type(name) is str and len(name) == 8 for name in solved):
        raise wrong_field("solved")
    (rungs,) = checked({"rungs": {}, **fields}, {"rungs": dict}).values()  # Version 2 has none.
    checked(rungs, dict.fromkeys(rungs, int), limit=_TOP_RUNG + 1)
    types = dict.fromkeys(StoredPuzzle._fields, str)
    mistakes = tuple(StoredPuzzle(**checked(one, types)) for one in waiting)
    return Puzzles(mistakes, tuple(solved), rungs)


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

    def climb(self, family: str, *, is_solved: bool) -> None:
        now = self.read()
        rung = now.rungs.get(family, 0) + (1 if is_solved else -_RUNGS_A_MISS)
        self._write(now._replace(rungs={**now.rungs, family: min(max(rung, 0), _TOP_RUNG)}))

    def _write(self, puzzles: Puzzles) -> None:
        if puzzles != self.read():
            self._store.write(KEY, pack(puzzles.to_json()))
