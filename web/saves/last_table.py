"""The game last put on the table: by this tab, for a reload, and by any, for the next visit.

It is the only copy of an untouched deal or of practice. Of an unfinished game, the copy among the
unfinished games is the later.
"""

from .game_record import GameRecord, OpenedGame, open_game, parse_record
from .safe_store import SafeStore

KEY = "table"


class LastTable:
    def __init__(self, lasting: SafeStore, this_tab: SafeStore) -> None:
        self._lasting, self._this_tab = lasting, this_tab

    def record(self) -> GameRecord | None:
        return self._this_tab.read(KEY, parse_record) or self._lasting.read(KEY, parse_record)

    def open(self) -> OpenedGame | None:
        return self._this_tab.read(KEY, open_game) or self._lasting.read(KEY, open_game)

    def save(self, record: GameRecord) -> None:
        text = str(record)
        self._this_tab.write_disposable(KEY, text)
        self._lasting.read(KEY, parse_record)  # finds out whether it may be written over
        self._lasting.write(KEY, text)
