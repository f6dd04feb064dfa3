"""Everything that a player has stored."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from game.deal import Deal
from web.signal import Signal
from web.storage_protocol import KeyValueStorage

from . import awards
from .deal_history import DealHistories
from .envelope import pack
from .game_record import GameRecord
from .game_store import GameStore
from .logs import ResultsLog
from .safe_store import SafeStore
from .settings import Settings

if TYPE_CHECKING:
    from game.results.rating import Rating
    from game.results.result import Result
    from game.text.links import Link

    from .puzzle_box import PuzzleBox
    from .ratings_log import RatingsLog
    from .wins_to_beat import FriendsGame, WinsToBeat

MIGRATED_KEY = "format"
TO_BEAT_KEY = "to-beat"
CACHE_KEYS = ("scene", "ready", "levels", "ready-puzzles")


class SavedData:
    def __init__(
        self,
        lasting: KeyValueStorage,
        this_tab: KeyValueStorage,
        unsaved: Mapping[str, str] | None = None,
    ) -> None:
        """`unsaved` is what the storage had not taken when the page reloaded itself."""
        self.store = SafeStore(lasting, self._spare_keys)
        self.store.unsaved.update(unsaved or {})
        self.settings = Settings(self.store)
        self.this_tab = SafeStore(this_tab)
        self.log = ResultsLog(self.store)
        self.histories = DealHistories(self.store, self.log)
        self.games = GameStore(self.store, self.this_tab, self.log, self.histories)
        self.rated: Signal[None] = Signal()
        self.revised: Signal[None] = Signal()
        """Sent when games or results have changed by other means than this tab's play."""

    # These are loaded late, as most starts need none of them.

    @cached_property
    def ratings(self) -> "RatingsLog":
        from .ratings_log import RatingsLog

        return RatingsLog(self.store)

    @cached_property
    def puzzles(self) -> "PuzzleBox":
        from .puzzle_box import PuzzleBox

        return PuzzleBox(self.store)

    @cached_property
    def wins_to_beat(self) -> "WinsToBeat":
        from .wins_to_beat import WinsToBeat

        return WinsToBeat(self.store, TO_BEAT_KEY, self.histories, self.settings)

    def rating_histories(self) -> dict[str, list["Rating"]]:
        from game.results.rating import rating_histories

        return rating_histories(self.log.results(), self.ratings.games().values())

    def rating_after(self, result: "Result") -> "Rating | None":
        """None until the coach has gone through the game, or if it did not count."""
        ratings = (rating for history in self.rating_histories().values() for rating in history)
        return next((rating for rating in ratings if rating.game_id == result.id), None)

    def keep_wins_to_beat(self, link: "Link") -> None:
        if link.to_beat:
            self.wins_to_beat.keep(link)

    def friends_games(self, deal: Deal) -> "list[FriendsGame]":
        """The latest to arrive is the first."""
        return self.wins_to_beat.of(deal) if self.store.text(TO_BEAT_KEY) else []

    @property
    def is_migrated(self) -> bool:
        return self.store.text(MIGRATED_KEY) == pack({})

    def has_met(self, deal: Deal) -> bool:
        return bool(self.histories.results_of(deal) or self.games.of_deal(deal))

    def delete_game(self, record: GameRecord) -> None:
        self.games.delete(record)
        self.revised.send(None)

    def tidy(self) -> None:
        self.games.tidy()
        self.log.compact()
        self.ratings.compact()

    def reset_statistics(self) -> None:
        """What has been shown stays shown, and unfinished games and puzzles stay."""
        self.games.forget_ended()
        self.log.clear()
        self.ratings.clear()
        self.store.remove(awards.KEY)
        self.revised.send(None)

    def _spare_keys(self) -> Iterator[str]:
        """Never a result or a game. Without its closings, an old file may bring a game back."""
        yield from CACHE_KEYS
        yield from self.ratings.oldest_first()
        yield from self.games.closed.chunk_keys()
