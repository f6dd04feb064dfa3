"""From version 1 of the storage to version 2.

Version 1's values are read as they are, and rewritten only when they change. What it lacked is made
good once: the marks of what was shown, and one unfinished game at most for a deal.
"""

from contextlib import suppress

from game.errors import InputError

from .backup_file import Backup
from .backup_merge import merge
from .deal_history import KIND, marks_of
from .envelope import pack
from .saved_data import MIGRATED_KEY, SavedData


def migrate(saved: SavedData) -> None:
    marks: list[str] = []
    with suppress(InputError):  # An unreadable table marks nothing.
        marks += marks_of(last) if (last := saved.last_table.record()) else []
    with suppress(InputError):  # With no room, it is tried again at the next start.
        if marks or saved.unfinished.count() or saved.recent.count():
            names = [key.removeprefix(f"{KIND}.") for key in marks]
            merge(saved, Backup({}, [], [], [], [], [], names))
        saved.store.write_disposable(MIGRATED_KEY, pack({}))
