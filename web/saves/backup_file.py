"""Everything that a player has stored, as one file. Whatever this writes, it also reads."""

import json
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from game.errors import InputError
from game.jobs import Job, complete
from game.results.rating import Rating, parse_rating
from game.results.result import Result, UnknownRulesError, parse_result
from game.wording.language import say

from .deal_history import MARK_NAME
from .envelope import LARGEST_NUMBER, VERSION, VERSION_FIELD, checked, unpack, wrong_field
from .game_record import GameRecord, latest_first, parse_record, record_from
from .puzzle_box import Puzzles, puzzles_from
from .saved_data import SavedData
from .stored_games import StoredGames

SIZE_LIMIT = 10_000_000
"""Twice what a browser's storage holds."""

_FORMAT = "Fair Deal backup"
_PARTS = {
    **dict.fromkeys(("settings", "puzzles"), dict),
    **dict.fromkeys(("results", "games", "aside", "recent", "shown", "ratings"), list),
    "companions": list,
}
_OPTIONAL: dict[str, object] = {
    "ratings": [],
    "companions": [],
    "puzzles": {"waiting": [], "solved": []},
}


class Backup(NamedTuple):
    settings: dict[str, str]
    results: list[Result]
    of_unknown_rules: list[str]
    unfinished: list[GameRecord]
    set_aside: list[GameRecord]
    recent: list[GameRecord]
    marks: list[str]
    ratings: Sequence[Rating] = ()
    puzzles: Puzzles = Puzzles()
    companions: Sequence[GameRecord] = ()


def write_backup(saved: SavedData) -> str:
    store, log = saved.store, saved.log
    lists = {
        "games": saved.unfinished,
        "aside": saved.set_aside,
        "recent": saved.recent,
        "companions": saved.companions,
    }
    contents = {
        "settings": saved.settings.chosen,
        **{name: [one._asdict() for one in sound_games(saved, lists[name])] for name in lists},
        "results": [*map(str, log.results()), *log.of_unknown_rules()],
        "shown": saved.histories.marks(),
        "ratings": list(map(str, saved.ratings.ratings().values())),
        "puzzles": saved.puzzles.read_sound().to_json(),
        "unreadable": {key: store.stored_text(key) for key in store.unreadable},
    }
    if damaged := log.damaged():
        contents["unreadable_results"] = damaged
    return json.dumps({"format": _FORMAT, VERSION_FIELD: VERSION, **contents}, indent=1)


def sound_games(saved: SavedData, games: StoredGames) -> list[GameRecord]:
    """Those whose moves can be played. Any other is found to be unreadable, and so is kept."""

    def sound(text: str) -> GameRecord:
        record = parse_record(text)
        complete(record.checking())
        return record

    return latest_first(saved.store.read_all(games.kind, sound).values())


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
    lacking = _OPTIONAL | ({"aside": [], "shown": []} if version == 1 else {})
    parts = checked(lacking | fields, _PARTS)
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
    games = (unfinished, set_aside, recent)
    if any(
        bool(one.to_deal().companion) != (one in companions) for one in chain(companions, *games)
    ):
        raise wrong_field("companions")
    return Backup(
        settings, results, of_unknown_rules, *games, parts["shown"], ratings, puzzles, companions
    )


def _coach_notes(lines: list[object], box: dict[str, Any]) -> Job[tuple[list[Rating], Puzzles]]:
    ratings = []
    for line in lines:
        ratings.append(parse_rating(str(line)))
        yield None
    try:
        puzzles = puzzles_from(box)
        for one in puzzles.waiting:
            yield from one.setting_up()
    except InputError as cause:
        raise InputError(say("A puzzle is damaged. {cause}", cause=cause)) from None
    return ratings, puzzles


def _results(lines: list[object]) -> Job[tuple[list[Result], list[str]]]:
    results, of_unknown_rules = [], []
    for number, line in enumerate(map(str, lines), 1):
        try:
            results.append(parse_result(line))
        except UnknownRulesError:
            of_unknown_rules.append(line)
        except InputError as cause:
            fault = say("Result {number} is damaged. {cause}", number=number, cause=cause)
            raise InputError(fault) from None
        yield None
    return results, of_unknown_rules


def _games(
    items: list[Any], version: int, fault: Callable[[int, InputError], str]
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


def _unfinished_is_damaged(number: int, cause: InputError) -> str:
    return say("Unfinished game {number} is damaged. {cause}", number=number, cause=cause)


def _aside_is_damaged(number: int, cause: InputError) -> str:
    return say("Game {number} of those set aside is damaged. {cause}", number=number, cause=cause)


def _recent_is_damaged(number: int, cause: InputError) -> str:
    return say("Recent game {number} is damaged. {cause}", number=number, cause=cause)


def _companion_is_damaged(number: int, cause: InputError) -> str:
    return say("Companion game {number} is damaged. {cause}", number=number, cause=cause)
