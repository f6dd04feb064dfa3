"""Everything a player has stored, as one file; and merging such a file in."""

import json
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple, TypeVar

from game.errors import InputError
from game.results.result import Result, merged, parse_result
from web.play import parse_play

from . import games, settings
from .formats import VERSION, checked, pack, unpack
from .log import in_chunks
from .record import GameRecord, latest_first
from .shelf import RECENT, RECENT_KEPT, Shelf
from .store import Store

T = TypeVar("T")

SIZE_LIMIT = 10_000_000
_GAMES_LIMIT = 300_000
"""Characters for all games with their moves, which take time to replay. Typically 30,000."""
_MARK = "Fair Deal backup"


class Backup(NamedTuple):
    settings: dict[str, str]
    results: list[Result]
    games: list[GameRecord]
    recent: list[GameRecord]


class Imported(NamedTuple):
    results: int
    games: int


def export(shelf: Shelf) -> str:
    store = shelf.store
    contents = {
        "settings": shelf.settings.chosen,
        "games": [play._asdict() for play in _whole_games(store, games.KIND)],
        "recent": [play._asdict() for play in _whole_games(store, RECENT)],
        "results": [str(result) for result in shelf.log.results()],
        "unreadable": {key: store.stored_text(key) for key in store.unreadable},
    }
    return json.dumps({"format": _MARK, "v": VERSION, **contents}, indent=1)


def _whole_games(store: Store, kind: str) -> list[GameRecord]:
    """Replayed first, since a file with one broken game in it would be refused."""
    return [play.record() for play in store.read_all(kind, parse_play).values()]


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise InputError(f"It is over {SIZE_LIMIT // 10**6} MB, which no backup is.")


def parse_backup(text: str) -> Backup:
    check_size(len(text))
    fields = unpack(text)
    if fields.get("format") != _MARK:
        raise InputError("It is not a Fair Deal backup.")
    parts = checked(fields, {"settings": dict, "results": list, "games": list, "recent": list})
    if len(json.dumps([parts["games"], parts["recent"]])) > _GAMES_LIMIT:
        raise InputError(f"Its games take over {_GAMES_LIMIT // 1000} kB, which is too many moves.")
    return Backup(
        checked(parts["settings"], dict.fromkeys(parts["settings"], str)),
        _each("Result", parts["results"], lambda line: parse_result(str(line))),
        _each("Unfinished game", parts["games"], _parse_game),
        _each("Recent game", parts["recent"], _parse_game),
    )


def _each(noun: str, items: list[object], parse: Callable[[object], T]) -> list[T]:
    parsed: list[T] = []
    try:
        parsed.extend(parse(item) for item in items)
    except InputError as error:
        raise InputError(f"{noun} {len(parsed) + 1} is damaged. {error}") from None
    return parsed


def _parse_game(fields: object) -> GameRecord:
    return parse_play(pack(fields if isinstance(fields, dict) else {})).record()


def merge(shelf: Shelf, backup: Backup) -> Imported:
    """Add what is new, all of it or none. Merging the same backup again changes nothing."""
    known = set(shelf.log.results())
    all_results = merged(chain(known, backup.results))
    results = [result for result in all_results if result not in known]
    ended = {result.id for result in all_results}
    unfinished = _later_games(shelf, [game for game in backup.games if game.id not in ended])
    writes = {
        **in_chunks(results),
        **{f"{games.KIND}.{game.id}": str(game) for game in unfinished},
        **{f"{RECENT}.{game.id}": str(game) for game in _missing_recent(shelf, backup.recent)},
    }
    chosen = backup.settings | shelf.settings.chosen
    if chosen != shelf.settings.chosen and settings.KEY not in shelf.store.unreadable:
        writes[settings.KEY] = pack(chosen)
    _write_all(shelf.store, writes)
    for game in shelf.games.unfinished():
        if game.id in ended:
            shelf.games.remove(game.id)
    shelf.settings.reload()
    shelf.tidy()
    return Imported(len(results), len(unfinished))


def _later_games(shelf: Shelf, offered: list[GameRecord]) -> list[GameRecord]:
    touched = {game.id: game.touched for game in shelf.games.unfinished()}
    return [game for game in offered if game.touched > touched.get(game.id, -1)]


def _missing_recent(shelf: Shelf, offered: list[GameRecord]) -> list[GameRecord]:
    new = [game for game in offered if not shelf.has_ended(game.id)]
    return [game for game in latest_first([*shelf.recent(), *new])[:RECENT_KEPT] if game in new]


def _write_all(store: Store, writes: dict[str, str]) -> None:
    before: dict[str, str | None] = {}
    for key, text in writes.items():
        if key in store.unreadable:
            continue
        before[key] = store.text(key)
        if not store.write(key, text):
            for written, old in reversed(before.items()):
                if old is None:
                    store.remove(written)
                else:
                    store.write(written, old)
            raise InputError("This browser’s storage is full or blocked.")
