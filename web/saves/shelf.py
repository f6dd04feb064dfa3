"""Everything that a player has stored, and what happens to it when a game ends."""

from game.results.result import Result
from web.play import Play, parse_play

from .games import KEPT, Games
from .log import Log
from .record import GameRecord, latest_first, parse_record
from .settings import Settings
from .store import Backend, Store

RECENT = "recent"
RECENT_KEPT = 30


class Shelf:
    def __init__(self, backend: Backend) -> None:
        self.store = Store(backend)
        self.settings = Settings(self.store)
        self.games = Games(self.store)
        self.log = Log(self.store)

    def recent(self) -> list[GameRecord]:
        """The latest games to have ended, with their moves. Latest first."""
        return latest_first(self.store.read_all(RECENT, parse_record).values())

    def has_ended(self, game_id: str) -> bool:
        return self.store.text(f"{RECENT}.{game_id}") is not None

    def open_ended(self, game_id: str) -> Play | None:
        return self.store.read(f"{RECENT}.{game_id}", parse_play)

    def conclude(self, play: Play) -> Result:
        """Log the game's one result. The save goes last, so that a crash between loses nothing."""
        result = play.result(self.settings.scheme(play.session.game))
        play.counts, play.touched = False, result.ended
        self.log.add(result)
        self.store.write(f"{RECENT}.{play.id}", str(play.record()))
        self.games.remove(play.id)
        return result

    def tidy(self) -> None:
        """Keep each list to its length. A game that drops off Continue is a loss."""
        for record in self.games.unfinished()[KEPT:]:
            if play := self.games.open(record.id):
                self.conclude(play)
        if len(self.store.keys(RECENT)) > RECENT_KEPT:
            for record in self.recent()[RECENT_KEPT:]:
                self.store.remove(f"{RECENT}.{record.id}")
        self.log.compact()

    def reset_statistics(self) -> None:
        self.log.clear()
        for record in self.recent():
            self.store.remove(f"{RECENT}.{record.id}")
