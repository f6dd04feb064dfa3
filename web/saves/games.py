"""The unfinished games, a key for each, and the one that was last on the table."""

from game.deal import Deal
from game.text.compact import encode_deal
from web.play import Play, parse_play

from .record import GameRecord, latest_first, parse_record
from .store import Store

KIND = "game"
TABLE = "table"
KEPT = 20


class Games:
    def __init__(self, store: Store) -> None:
        self._store = store

    def unfinished(self) -> list[GameRecord]:
        return latest_first(self._store.read_all(KIND, parse_record).values())

    def record(self, game_id: str) -> GameRecord | None:
        return self._store.read(f"{KIND}.{game_id}", parse_record)

    def open(self, game_id: str) -> Play | None:
        return self._store.read(f"{KIND}.{game_id}", parse_play)

    def find(self, deal: Deal) -> Play | None:
        name = encode_deal(deal)
        plays = (self.open(record.id) for record in self.unfinished() if record.deal == name)
        return next(filter(None, plays), None)

    def save(self, play: Play) -> None:
        self._store.write(f"{KIND}.{play.id}", str(play.record()))

    def remove(self, game_id: str) -> None:
        self._store.remove(f"{KIND}.{game_id}")

    def last_on_table(self) -> GameRecord | None:
        """Of a game that is among the unfinished ones, the copy there is the later."""
        return self._store.read(TABLE, parse_record)

    def open_last(self) -> Play | None:
        return self._store.read(TABLE, parse_play)

    def put_on_table(self, play: Play) -> None:
        if not play.is_replay:
            self.last_on_table()  # finds out whether it may be written over
            self._store.write(TABLE, str(play.record()))
