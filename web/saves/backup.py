"""Everything as one file: writing, checking and merging it. Migration goes the same way."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from game.errors import InputError
from game.jobs import Job
from game.phrase import Phrase, say
from game.results.rating import RatedGame, parse_rated_game
from game.results.result import Result, UnknownRulesError, merge_results, parse_result

from . import awards, deal_history, puzzle_box, settings
from .awards import Awards, awards_from, read_awards
from .copies import Copies
from .deal_history import KIND, MARK_NAME, marks_of
from .envelope import (
    LARGEST_NUMBER,
    VERSION,
    VERSION_FIELD,
    NewerVersionError,
    checked,
    pack,
    unpack,
    wrong_field,
)
from .game_record import (
    GameRecord,
    Sittings,
    checked_sittings,
    latest_first,
    record_from,
    spell_sittings,
)
from .logs import ResultsLog
from .puzzle_box import Puzzles, puzzles_from
from .saved_data import MIGRATED_KEY, TO_BEAT_KEY, SavedData

SIZE_LIMIT = 10_000_000
"""Twice what a browser's storage holds."""

_FORMAT = "Fair Deal backup"
_PARTS = {
    **dict.fromkeys(("settings", "puzzles", "to_beat", "awards"), dict),
    **dict.fromkeys(("results", "games", "aside", "recent", "shown", "ratings"), list),
    "companions": list,
    "closed": str,
}
_ADDED_IN: dict[int, dict[str, object]] = {
    2: {
        **{name: [] for name in ("aside", "shown", "ratings", "companions")},
        "puzzles": {"waiting": [], "solved": []},
    },
    3: {"closed": "", "to_beat": {}, "awards": Awards().to_json()},
}
_NONE: Mapping[str, Any] = {}


class Backup(NamedTuple):
    settings: Mapping[str, str] = _NONE
    results: Sequence[Result] = ()
    of_unknown_rules: Sequence[str] = ()
    games: Copies = Copies()
    closed: Sittings = _NONE
    marks: Sequence[str] = ()
    ratings: Sequence[RatedGame] = ()
    puzzles: Puzzles = Puzzles()
    to_beat: Mapping[str, str] = _NONE
    awards: Awards = Awards()


def write_backup(saved: SavedData) -> str:
    store, log, games = saved.store, saved.log, saved.games
    lists = {
        "games": games.unfinished,
        "aside": games.set_aside,
        "recent": games.recent,
        "companions": games.companions,
    }
    contents = {
        "settings": saved.settings.chosen,
        **{
            name: [one.to_json() for one in latest_first(stored.sound().values())]
            for name, stored in lists.items()
        },
        "closed": spell_sittings(games.closed.sittings()),
        "results": [*map(str, log.results()), *log.of_unknown_rules()],
        "shown": saved.histories.marks(),
        "ratings": list(map(str, saved.ratings.games().values())),
        "puzzles": saved.puzzles.read_sound().to_json(),
        "to_beat": saved.wins_to_beat.read(),
        "awards": read_awards(store).to_json(),
        "unreadable": {key: store.stored_text(key) for key in store.unreadable},
    }
    if damaged := log.damaged():
        contents["unreadable_results"] = damaged
    return json.dumps({"format": _FORMAT, VERSION_FIELD: VERSION, **contents}, indent=1)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise InputError(say("It is over {size} MB, which no backup is.", size=SIZE_LIMIT // 10**6))


def reading_backup(text: str) -> Job[Backup]:
    """Checks all of it, and stores nothing."""
    check_size(len(text))
    if not text.strip():
        raise InputError(say("It is empty."))
    version, fields = unpack(text)
    if fields.get("format") != _FORMAT:
        raise InputError(say("It is not a Fair Deal backup."))
    for added_in, empty_parts in _ADDED_IN.items():
        if version <= added_in:
            fields = empty_parts | fields
    parts = checked(fields, _PARTS)
    if VERSION_FIELD in parts["settings"]:
        raise InputError(say("Its settings are damaged: there is no setting called “v”."))
    if not all(isinstance(name, str) and MARK_NAME.fullmatch(name) for name in parts["shown"]):
        raise wrong_field("shown")
    settings = checked(parts["settings"], dict.fromkeys(parts["settings"], str))
    results, of_unknown_rules = yield from _results(parts["results"])
    unfinished = yield from _games(parts["games"], version, _unfinished_is_damaged)
    set_aside = yield from _games(parts["aside"], version, _aside_is_damaged)
    recent = yield from _games(parts["recent"], version, _recent_is_damaged)
    ratings, puzzles = yield from _coach_notes(parts["ratings"], parts["puzzles"])
    companions = yield from _games(parts["companions"], version, _companion_is_damaged)
    counted = (*unfinished, *recent)
    if any(one.is_companion for one in counted) or not all(one.is_companion for one in companions):
        raise wrong_field("companions")
    to_beat = checked(parts["to_beat"], dict.fromkeys(parts["to_beat"], str))
    if not all("/" in deal for deal in to_beat):
        raise wrong_field("to_beat")
    return Backup(
        settings=settings,
        results=results,
        of_unknown_rules=of_unknown_rules,
        games=Copies(unfinished + companions, set_aside, recent),
        closed=checked_sittings(parts["closed"], "closed"),
        marks=parts["shown"],
        ratings=ratings,
        puzzles=puzzles,
        to_beat=to_beat,
        awards=awards_from(parts["awards"]),
    )


def _coach_notes(lines: list[object], box: dict[str, Any]) -> Job[tuple[list[RatedGame], Puzzles]]:
    ratings = []
    for line in lines:
        ratings.append(parse_rated_game(str(line)))
        yield None
    try:
        puzzles = puzzles_from(box)
        for one in puzzles.waiting:
            yield from one.setting_up()
    except InputError as cause:
        raise InputError(say("A puzzle is damaged. {cause}", cause=cause.words)) from None
    return ratings, puzzles


def _results(lines: list[object]) -> Job[tuple[list[Result], list[str]]]:
    results, of_unknown_rules = [], []
    for number, line in enumerate(map(str, lines), 1):
        try:
            results.append(parse_result(line))
        except UnknownRulesError:
            of_unknown_rules.append(line)
        except InputError as cause:
            fault = say("Result {number} is damaged. {cause}", number=number, cause=cause.words)
            raise InputError(fault) from None
        yield None
    return results, of_unknown_rules


def _games(
    items: list[Any], version: int, fault: Callable[[int, InputError], Phrase]
) -> Job[list[GameRecord]]:
    records = []
    for number, fields in enumerate(items, 1):
        try:
            # Counting on from its numbers must never reach the largest that can be stored.
            record = record_from(
                fields if type(fields) is dict else {}, version, LARGEST_NUMBER // 2
            )
            yield from record.checking()
        except InputError as cause:
            raise InputError(fault(number, cause)) from None
        records.append(record)
    return records


def _unfinished_is_damaged(number: int, cause: InputError) -> Phrase:
    return say("Unfinished game {number} is damaged. {cause}", number=number, cause=cause.words)


def _aside_is_damaged(number: int, cause: InputError) -> Phrase:
    return say(
        "Game {number} of those set aside is damaged. {cause}", number=number, cause=cause.words
    )


def _recent_is_damaged(number: int, cause: InputError) -> Phrase:
    return say("Recent game {number} is damaged. {cause}", number=number, cause=cause.words)


def _companion_is_damaged(number: int, cause: InputError) -> Phrase:
    return say("Companion game {number} is damaged. {cause}", number=number, cause=cause.words)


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
    results = merge_results(chain(known, backup.results))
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
    earned = read_awards(saved.store)
    if earned.joined(backup.awards) != earned:
        writes[awards.KEY] = pack(earned.joined(backup.awards).to_json())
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
    known, puzzles = saved.ratings.games(), saved.puzzles.read()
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


def migrate(saved: SavedData) -> None:
    if _is_newer(saved.store.text(MIGRATED_KEY) or ""):
        return
    games = saved.games
    records = [*games.unfinished.records(), *games.recent.records()]
    marks: list[str] = []
    for record in filter(None, [*records, games.last_on_table()]):
        with suppress(InputError):  # An unreadable game marks nothing.
            marks += [key.removeprefix(f"{KIND}.") for key in marks_of(record)]
    with suppress(InputError):  # With no room, it is tried again at the next start.
        if marks or records or games.set_aside.count():
            merge(saved, Backup(marks=marks))
        saved.store.write_disposable(MIGRATED_KEY, pack({}))


def _is_newer(text: str) -> bool:
    try:
        unpack(text)
    except InputError as error:
        return isinstance(error, NewerVersionError)
    return False
