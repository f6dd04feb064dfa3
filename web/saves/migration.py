"""From versions 1 and 2 of the storage to version 3.

Old values are read as they are, and rewritten only when they change. What they lacked is made good
once, by importing nothing: the marks of what was shown, and each deal's copies sorted out.
"""

from contextlib import suppress

from game.errors import InputError

from .backup_file import Backup
from .backup_merge import merge
from .deal_history import KIND, marks_of
from .envelope import NewerVersionError, pack, unpack
from .saved_data import MIGRATED_KEY, SavedData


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
