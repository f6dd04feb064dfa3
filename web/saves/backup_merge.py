"""Adding a backup to what is stored: all of it or none. The same one again changes nothing."""

from itertools import chain
from typing import NamedTuple

from game.errors import InputError
from game.results.result import merged
from game.wording.language import say

from . import deal_history, puzzle_box, settings
from .backup_file import Backup
from .envelope import pack
from .results_log import ResultsLog
from .saved_data import TO_BEAT_KEY, SavedData


class Imported(NamedTuple):
    results: int = 0
    games: int = 0
    companions: int = 0
    set_aside: int = 0
    cut_short: int = 0
    """Other copies that have joined the recent games, since their deal is won."""
    left_out: int = 0
    """Games of the file that have been deleted here."""
    changed_anything: bool = False


def merge(saved: SavedData, backup: Backup) -> Imported:
    known = set(saved.log.results())
    results = merged(chain(known, backup.results))
    new_results = [result for result in results if result not in known]
    new_lines = sorted(set(backup.of_unknown_rules) - set(saved.log.of_unknown_rules()))
    games = saved.games.merging(backup.games, backup.closed, results)

    # Ratings come before the rest, so that in a full storage the oldest of them can make way.
    writes = {
        **_new_coach_notes(saved, backup),
        **ResultsLog.in_chunks([*new_results, *new_lines]),
        **_new_marks(saved, backup),
        **games.writes,
    }
    for key, here, theirs in (
        (settings.KEY, saved.settings.chosen, backup.settings),
        (TO_BEAT_KEY, saved.wins_to_beat.read(), backup.to_beat),
    ):
        if not theirs.keys() <= here.keys():
            writes[key] = pack({**theirs, **here})
    if not saved.store.write_all(writes):
        raise InputError(say("This browser’s storage is full or blocked."))
    for key in games.removals:
        saved.store.remove(key)

    saved.settings.reload()
    saved.tidy()
    saved.revised.send(None)
    with_result = {result.id for result in results}
    companions = sum(one.is_companion for one in games.new.going_on)
    return Imported(
        results=len(new_results),
        games=len(games.new.going_on) - companions,
        companions=companions,
        set_aside=len(games.new.aside),
        cut_short=sum(one.id not in with_result for one in games.new.ended),
        left_out=sum(
            one.id not in with_result and not one.is_companion and not saved.games.successor(one)
            for one in backup.games.going_on
        ),
        changed_anything=bool(writes or games.removals),
    )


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


def _new_marks(saved: SavedData, backup: Backup) -> dict[str, str]:
    keys = {f"{deal_history.KIND}.{name}" for name in backup.marks}
    for record in chain(*backup.games):
        keys.update(deal_history.marks_of(record))
    return {key: deal_history.MARK_TEXT for key in sorted(keys) if saved.store.text(key) is None}
