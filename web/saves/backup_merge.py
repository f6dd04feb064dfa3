"""Adding a backup to what is stored: all of it or none. The same one again changes nothing."""

from itertools import chain
from typing import NamedTuple

from game.errors import InputError
from game.results.result import Result, merged
from game.wording.language import say

from . import deal_history, puzzle_box, settings
from .backup_file import Backup, sound_games
from .duplicate_games import GameLists, sorted_out
from .envelope import pack
from .game_record import GameRecord, latest_first
from .results_log import ResultsLog
from .saved_data import RECENT_KEPT, SavedData


class Imported(NamedTuple):
    results: int
    games: int
    set_aside: int


def merge(saved: SavedData, backup: Backup) -> Imported:
    known = set(saved.log.results())
    results = merged(chain(known, backup.results))
    new_results = [result for result in results if result not in known]
    new_lines = sorted(set(backup.of_unknown_rules) - set(saved.log.of_unknown_rules()))

    here = GameLists(sound_games(saved, saved.unfinished), sound_games(saved, saved.set_aside))
    recent = sound_games(saved, saved.recent)
    both = GameLists(here.unfinished + backup.unfinished, here.set_aside + backup.set_aside)
    kept = sorted_out(both, recent + backup.recent, results)
    games = [record for record in kept.unfinished if record not in here.unfinished]
    aside = [record for record in kept.set_aside if record not in here.set_aside]
    companions = _new_companions(saved, backup)

    writes = {
        **{saved.companions.key(record.id): str(record) for record in companions},
        **ResultsLog.in_chunks([*new_results, *new_lines]),
        **_new_coach_notes(saved, backup),
        **_new_marks(saved, backup, [*here.unfinished, *recent]),
        **{saved.set_aside.key(record.id): str(record) for record in aside},
        **{saved.unfinished.key(record.id): str(record) for record in games},
        **{saved.recent.key(one.id): str(one) for one in _new_recent(recent, backup, results)},
    }
    chosen = backup.settings | saved.settings.chosen
    if chosen != saved.settings.chosen:
        writes[settings.KEY] = pack(chosen)
    if not saved.store.write_all(writes):
        raise InputError(say("This browser’s storage is full or blocked."))

    for stored, before, after in zip((saved.unfinished, saved.set_aside), here, kept, strict=True):
        for gone in {record.id for record in before} - {record.id for record in after}:
            stored.remove(gone)
    saved.settings.reload()
    saved.tidy()
    saved.revised.send(None)
    return Imported(len(new_results), len(games) + len(companions), len(aside))


def _new_companions(saved: SavedData, backup: Backup) -> list[GameRecord]:
    """Of one that went on here and there, the copy that was touched last."""
    here = {record.id: record for record in saved.companions.records()}
    return [
        one._replace(revision=max(one.revision, here[one.id].revision + 1))
        if one.id in here
        else one
        for one in backup.companions
        if one.id not in here or here[one.id].touched < one.touched
    ]


def _new_coach_notes(saved: SavedData, backup: Backup) -> dict[str, str]:
    known, puzzles = saved.ratings.ratings(), saved.puzzles.read()
    ratings = [
        one
        for one in backup.ratings
        if one.result not in known or (one.dealt and not known[one.result].dealt)
    ]
    writes = saved.ratings.in_chunks(ratings)
    # With no room for all, those of this device stay.
    room = puzzle_box.WAITING_KEPT - len(puzzles.waiting)
    new = [one for one in backup.puzzles.waiting if one not in puzzles.waiting]
    unsolved = tuple(one for one in new if one.name not in puzzles.solved)
    if (joined := puzzles.joined(backup.puzzles._replace(waiting=unsolved[:room]))) != puzzles:
        writes[puzzle_box.KEY] = pack(joined.to_json())
    return writes


def _new_marks(saved: SavedData, backup: Backup, here: list[GameRecord]) -> dict[str, str]:
    keys = {f"{deal_history.KIND}.{name}" for name in backup.marks}
    for record in (*here, *backup.unfinished, *backup.set_aside, *backup.recent):
        keys.update(deal_history.marks_of(record))
    return {key: deal_history.MARK_TEXT for key in sorted(keys) if saved.store.text(key) is None}


def _new_recent(here: list[GameRecord], backup: Backup, results: list[Result]) -> list[GameRecord]:
    """Of a game that ended on both devices, the moves of the ending that counts."""
    ended = {result.id: result.ended for result in results}
    latest = {record.id: record for record in here}
    for record in backup.recent:
        rival = latest.get(record.id)
        if rival is None or rival.touched != record.touched == ended.get(record.id):
            latest[record.id] = record
    return [record for record in latest_first(latest.values())[:RECENT_KEPT] if record not in here]
