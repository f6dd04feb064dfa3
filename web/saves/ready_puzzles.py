"""The puzzles that were made ahead of need."""

from game.coach.report import Puzzle
from game.deal import LEVELS, Dealt
from game.errors import InputError

from .envelope import checked, pack, unpack, wrong_field
from .safe_store import SafeStore

KEY = "ready-puzzles"
KEPT_A_LEVEL = 2


class ReadyPuzzles:
    """They are disposable. Those of another release go, since its hint may judge otherwise."""

    def __init__(self, store: SafeStore, release: str) -> None:
        self._store, self._release = store, release
        try:
            self._puzzles = self._read()
        except InputError:
            self._puzzles = []

    def levels(self, rules: str) -> list[Dealt]:
        return [one.level for one in self._puzzles if one.rules == rules]

    def lacking(self, rules: str) -> tuple[Dealt, ...]:
        ready = self.levels(rules)
        return tuple(level for level in LEVELS if ready.count(level) < KEPT_A_LEVEL)

    def keep(self, puzzle: Puzzle) -> None:
        self._puzzles.append(puzzle)
        self._save()

    def take(self, rules: str, level: Dealt) -> Puzzle | None:
        """At that level, or else the nearest: the easier, if two are as near."""

        def distance(puzzle: Puzzle) -> tuple[int, int]:
            above = LEVELS.index(puzzle.level) - LEVELS.index(level)
            return abs(above), above

        found = min(
            (one for one in self._puzzles if one.rules == rules), key=distance, default=None
        )
        if found:
            self._puzzles.remove(found)
            self._save()
        return found

    def _read(self) -> list[Puzzle]:
        stored = unpack(self._store.text(KEY) or "").fields
        release, rows = checked(stored, {"release": str, "puzzles": list}).values()
        return list(map(_puzzle_from, rows)) if release == self._release else []

    def _save(self) -> None:
        rows = [one._asdict() for one in self._puzzles]
        self._store.write_disposable(KEY, pack({"release": self._release, "puzzles": rows}))


def _puzzle_from(row: object) -> Puzzle:
    if not isinstance(row, dict) or row.get("level") not in LEVELS or not row.get("moves"):
        raise wrong_field("puzzles")
    fields = checked(row, {"rules": str, "number": int, "moves": str})
    puzzle = Puzzle(**fields, level=Dealt(row["level"]))
    puzzle.set_up()  # It raises if the moves do not fit.
    return puzzle
