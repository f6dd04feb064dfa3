"""Everything that a player has stored, and what happens to it when a game begins or ends."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.deal import Deal
from game.results.result import Result
from web.signal import Signal
from web.storage_protocol import KeyValueStorage

from .deal_history import DealHistories
from .game_record import GameRecord, new_id
from .last_table import LastTable
from .results_log import ResultsLog
from .safe_store import SafeStore
from .settings import Settings
from .stored_games import StoredGames

if TYPE_CHECKING:
    from game.text.claims import Claim
    from game.text.links import Link

    from .puzzle_box import PuzzleBox
    from .ratings_log import RatingsLog
    from .wins_to_beat import WinsToBeat

UNFINISHED_KEPT = 200
RECENT_KEPT = 30
COMPANIONS_KEPT = 30
MIGRATED_KEY = "format"
TO_BEAT_KEY = "to-beat"


class SavedData:
    def __init__(self, lasting: KeyValueStorage, this_tab: KeyValueStorage) -> None:
        self.store = SafeStore(lasting)
        self.settings = Settings(self.store)
        self.unfinished = StoredGames(self.store, "game")
        """At most one for a deal."""
        self.set_aside = StoredGames(self.store, "aside")
        """Play that would otherwise be lost: a second game of a deal, as an import may bring."""
        self.recent = StoredGames(self.store, "recent")
        """The latest games to have ended, with their moves."""
        self.companions = StoredGames(self.store, "companion")
        """Games that are played elsewhere, until they are won."""
        self.this_tab = SafeStore(this_tab)
        self.last_table = LastTable(self.store, self.this_tab)
        self.log = ResultsLog(self.store)
        self.histories = DealHistories(self.store, self.log)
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
    def _wins_to_beat(self) -> "WinsToBeat":
        from .wins_to_beat import WinsToBeat

        return WinsToBeat(self.store, TO_BEAT_KEY)

    def keep_wins_to_beat(self, link: "Link") -> None:
        if link.to_beat:
            self._wins_to_beat.keep(link)

    def win_to_beat(self, deal: Deal) -> "Claim | None":
        return self._wins_to_beat.of(deal) if self.store.text(TO_BEAT_KEY) else None

    @property
    def is_migrated(self) -> bool:
        return self.store.text(MIGRATED_KEY) is not None

    def latest_touch(self) -> int:
        """A game stamped later than this comes first in its list, whatever the clock says."""
        records = (*self.unfinished.records()[:1], *self.recent.records()[:1])
        return max((record.touched for record in records), default=0)

    def has_met(self, deal: Deal) -> bool:
        return self.histories.has_result(deal) or self.unfinished.find(deal) is not None

    def conclude(self, record: GameRecord, result: Result) -> None:
        """The save goes last, so that a crash between loses nothing."""
        self.log.add(result)
        self.recent.save(record)
        self.unfinished.remove(record.id)

    def keep_companion(self, record: GameRecord, *, is_wanted: bool) -> None:
        """Past the limit, the one longest untouched goes for a new one."""
        companions = self.companions
        is_new = companions.record(record.id) is None
        if not is_wanted:
            companions.remove(record.id)
            return
        if is_new and len(others := companions.records()) >= COMPANIONS_KEPT:
            companions.remove(others[-1].id)
        companions.save(record)

    def put_aside(self, record: GameRecord) -> None:
        self.set_aside.save(record._replace(id=new_id(), logged=0))
        self.unfinished.remove(record.id)

    def make_room_for(self, game_id: str) -> None:
        """One game goes for a new one, so a list that an import has lengthened loses no more.

        It leaves no result. A game that is logged as lost goes first, else the longest untouched.
        """
        if self.unfinished.count() > UNFINISHED_KEPT:
            others = [record for record in self.unfinished.records() if record.id != game_id]
            if len(others) >= UNFINISHED_KEPT:
                oldest = min(others, key=lambda one: (one.logged != one.revision, one.touched))
                self.unfinished.remove(oldest.id)

    def tidy(self) -> None:
        if self.recent.count() > RECENT_KEPT:
            for record in self.recent.records()[RECENT_KEPT:]:
                self.recent.remove(record.id)
        self.log.compact()
        self.ratings.compact()

    def reset_statistics(self) -> None:
        """What has been shown stays shown, and unfinished games and puzzles stay."""
        self.log.clear()
        self.ratings.clear()
        for record in self.recent.records():
            self.recent.remove(record.id)
        for record in self.unfinished.records():
            if record.logged == record.revision > 0:
                self.unfinished.remove(record.id)  # it would only be logged as lost again
            elif record.logged:
                self.unfinished.save(record._replace(logged=0))
        self.revised.send(None)
