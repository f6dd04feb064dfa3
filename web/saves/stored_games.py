"""A list of stored games, with a key for each."""

from game.deal import Deal
from game.text.compact import encode_deal

from .game_record import GameRecord, OpenedGame, latest_first, open_game, parse_record
from .safe_store import SafeStore


class StoredGames:
    def __init__(self, store: SafeStore, kind: str) -> None:
        self._store = store
        self.kind = kind

    def key(self, game_id: str) -> str:
        return f"{self.kind}.{game_id}"

    def count(self) -> int:
        return len(self._store.keys(self.kind))

    def records(self) -> list[GameRecord]:
        """Latest first."""
        return latest_first(self._store.read_all(self.kind, parse_record).values())

    def record(self, game_id: str) -> GameRecord | None:
        return self._store.read(self.key(game_id), parse_record)

    def open(self, game_id: str) -> OpenedGame | None:
        return self._store.read(self.key(game_id), open_game)

    def find(self, deal: Deal) -> OpenedGame | None:
        name = encode_deal(deal)
        games = (self.open(record.id) for record in self.records() if record.deal == name)
        return next(filter(None, games), None)

    def save(self, record: GameRecord) -> None:
        self._store.write(self.key(record.id), str(record))

    def remove(self, game_id: str) -> None:
        self._store.remove(self.key(game_id))
