"""The one store of games. Whatever a tab, a link or a file brings meets what is stored here.

Nothing is written over: a copy takes another's place only by the rule in `copies`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.deal import Deal, Dealt
from game.jobs import complete
from game.moves import Moves
from game.results.result import Result, deal_key, fingerprint
from game.text.links import encode_deal

from .copies import Copies, short_name, sorted_out
from .deal_history import DealHistories, Shown
from .game_record import (
    GameRecord,
    OpenedGame,
    Sittings,
    latest_first,
    open_game,
    parse_record,
    read_sittings,
    spell_sittings,
    united,
)
from .logs import ResultsLog, WriteOnceLog
from .safe_store import SafeStore

RECENT_KEPT = 30
TABLE_KEY = "table"


class StoredGames:
    """One kind of them, to be read."""

    def __init__(self, store: SafeStore, kind: str) -> None:
        self._store, self._kind = store, kind

    def key(self, name: str) -> str:
        return f"{self._kind}.{name}"

    def count(self) -> int:
        return len(self._store.keys(self._kind))

    def records(self) -> list[GameRecord]:
        """Latest first."""
        return latest_first(self._store.read_all(self._kind, parse_record).values())

    def sound(self, is_wanted: Callable[[GameRecord], bool] = bool) -> dict[str, GameRecord]:
        """By key, those whose moves can be played. Any other is found unreadable, and so stays."""
        found = self._store.read_all(self._kind, parse_record)
        return {
            key: record
            for key, record in found.items()
            if is_wanted(record) and self._store.read(key, _parse_and_replay) is not None
        }

    def record(self, game_id: str) -> GameRecord | None:
        return self._store.read(self.key(game_id), parse_record)

    def open(self, game_id: str) -> OpenedGame | None:
        return self._store.read(self.key(game_id), open_game)

    def of_deal(self, deal: Deal) -> Iterable[OpenedGame]:
        name = encode_deal(deal)
        return filter(None, (self.open(one.id) for one in self.records() if one.deal == name))


def _parse_and_replay(text: str) -> GameRecord:
    record = parse_record(text)
    complete(record.checking())
    return record


class ClosedLog(WriteOnceLog):
    """The sittings of all that has ended or was deleted, so that no old copy brings it back."""

    LOOSE, CHUNK = "closing", "closings"

    def sittings(self, near: Sequence[str] = ("",)) -> Sittings:
        """At least those of these names."""
        texts = map(self._text, self._keys())
        return read_sittings(" ".join(text for text in texts if any(one in text for one in near)))


class Merge(NamedTuple):
    """What an import would change."""

    writes: dict[str, str]
    removals: list[str]
    new: Copies
    """The copies that bring play of their own."""


class GameStore:
    def __init__(
        self, store: SafeStore, this_tab: SafeStore, log: ResultsLog, histories: DealHistories
    ) -> None:
        self._store, self._this_tab, self._log, self._histories = store, this_tab, log, histories
        self.unfinished = StoredGames(store, "game")
        """One for a deal."""
        self.companions = StoredGames(store, "companion")
        self.set_aside = StoredGames(store, "aside")
        """The other copies of those, where one went two ways."""
        self.recent = StoredGames(store, "recent")
        """The latest to have ended, for review."""
        self.closed = ClosedLog(store)

    def of_deal(self, deal: Deal, moves: Moves = ()) -> OpenedGame | None:
        """A deal has one unfinished game. Companion games are told apart by their moves too."""
        if not deal.companion:
            return next(iter(self.unfinished.of_deal(deal)), None)
        alike = self.companions.of_deal(deal)
        return next((game for game in alike if game.session.moves == moves), None)

    def going_on(self) -> list[GameRecord]:
        """All that can be continued, the latest first."""
        return latest_first([*self.unfinished.records(), *self.companions.records()])

    def open(self, game_id: str) -> OpenedGame | None:
        """One of those."""
        return self.unfinished.open(game_id) or self.companions.open(game_id)

    def how_dealt(self, deal: Deal) -> Dealt:
        """How these cards were first chosen, as far as a stored game still tells."""
        name, records = encode_deal(deal), (*self.unfinished.records(), *self.recent.records())
        return next((one.dealt for one in records if one.proof and one.deal == name), Dealt.RANDOM)

    def latest_touch(self) -> int:
        """A game stamped later than this comes first in its list, whatever the clock says."""
        records = (*self.unfinished.records()[:1], *self.recent.records()[:1])
        return max((record.touched for record in records), default=0)

    def unchanged(self, game_id: str, sittings: Sittings) -> GameRecord | None:
        """The stored game, if it still stands where a tab has it. Quick enough for every move."""
        stored = self.unfinished.record(game_id) or self.companions.record(game_id)
        if not stored or stored.sittings != sittings:
            return None
        # A tab hears of another's writes a moment late, and may have saved a game that is over.
        ended = self.recent.record(game_id)
        return None if ended and ended.comes_from(stored) else stored

    def successor(self, copy: GameRecord) -> OpenedGame | None:
        """What has become of it: the game that goes on in its place, or else its ending."""
        if copy.is_companion:
            return self.companions.open(copy.id)
        if game := self.of_deal(copy.to_deal()):
            return game
        ended = (one for one in self.recent.records() if one.comes_from(copy))
        return self.recent.open(next(ended, copy).id)

    def last_on_table(self) -> GameRecord | None:
        """This tab's, for a reload, or else any tab's. It may have been played on since."""
        own = self._this_tab.read(TABLE_KEY, parse_record)
        return own or self._store.read(TABLE_KEY, parse_record)

    def reopen_table(self) -> OpenedGame | None:
        last = self._this_tab.read(TABLE_KEY, open_game) or self._store.read(TABLE_KEY, open_game)
        if last is None or not (last.record.counts or last.record.is_companion):
            return last
        if later := self.successor(last.record):
            return later
        was_stored = last.record.counts and last.record.begun
        return None if was_stored else last

    def put_on_table(self, record: GameRecord) -> None:
        """This is the only copy of an untouched deal, or of practice."""
        text = str(record)
        self._this_tab.write_disposable(TABLE_KEY, text)
        self._store.read(TABLE_KEY, parse_record)  # finds out whether it may be written over
        self._store.write(TABLE_KEY, text)

    def keep(self, record: GameRecord) -> None:
        """Store a tab's unfinished or companion game, however far behind that tab may be."""
        games = self._list_for(record)
        stored = games.record(record.id)
        if not (stored and record.comes_from(stored)):
            self._settle(record, Copies([record]))
        elif (later := record.with_counts_of(stored)) != stored:
            self._store.write(games.key(record.id), str(later))

    def settle(self, record: GameRecord) -> None:
        """Sort out its copies anew, since its deal may have been won or its game closed."""
        self._settle(record, Copies())

    def conclude(self, record: GameRecord, result: Result) -> None:
        """The result goes first, so that a crash between loses nothing."""
        self._log.add(result)
        self._settle(record, Copies(ended=[record]))

    def take_up(self, copy: GameRecord) -> None:
        """A copy that was set aside changes places with the game."""
        self._settle(copy, Copies(), chosen=copy)

    def close(self, record: GameRecord) -> None:
        """It goes without a result. Any other copy stays, and may take its place."""
        if self._stored_with(record):
            self.closed.add(spell_sittings(record.sittings))
            self._settle(record, Copies())

    def delete(self, record: GameRecord) -> None:
        """To start that deal again is a Restart, and no less help."""
        if self.unchanged(record.id, record.sittings):
            self._histories.mark(Shown.HINT, record.to_deal())
        self.close(record)

    def tidy(self) -> None:
        if self.recent.count() > RECENT_KEPT:
            for record in self.recent.records()[RECENT_KEPT:]:
                self._store.remove(self.recent.key(record.id))
        self.closed.compact()

    def forget_ended(self) -> None:
        """With those that stand as they were left when lost, which would only be logged again."""
        for games in (self.recent, self.unfinished):
            for record in games.records():
                if games is self.recent or self._log.ends_with(record):
                    self._store.remove(games.key(record.id))
        self.closed.clear()

    def merging(self, arriving: Copies, closed: Sittings, results: Sequence[Result]) -> Merge:
        """Stores nothing. `results` are this device's and the file's together."""
        stored, known = self._stored(), self.closed.sittings()
        closed = united(known, closed)
        by_deal = defaultdict(list)
        for result in results:
            by_deal[result.rules, result.deal].append(result)

        here, there = _by_game(self._as_copies(stored)), _by_game(arriving)
        kept: dict[str, GameRecord] = {}
        closing, latest_end = [closed], self._latest_end(arriving)
        for name in sorted({*here, *there}):
            mine, theirs = here[name], there[name]
            deal = next(one for part in (*mine, *theirs) for one in part).to_deal()
            keys = () if deal.companion else {deal_key(deal), fingerprint(deal)}
            own_results = [one for key in keys for one in by_deal[deal.game.name, key]]
            after = sorted_out(mine, theirs, own_results, closed, latest_end)
            kept |= self._keyed(after)
            closing.append(_closing(mine, theirs, after))
        for old in latest_first(self._as_copies(kept).ended)[RECENT_KEPT:]:
            del kept[self.recent.key(old.id)]

        changed = {key: one for key, one in kept.items() if stored.get(key) != one}
        seen = {spell_sittings(one.sittings) for one in stored.values()}
        new = {key: one for key, one in changed.items() if spell_sittings(one.sittings) not in seen}
        lines = spell_sittings(_beyond(known, united(*closing))).split()
        writes = {key: str(one) for key, one in changed.items()} | ClosedLog.in_chunks(lines)
        return Merge(writes, [key for key in stored if key not in kept], self._as_copies(new))

    def _settle(
        self, record: GameRecord, arriving: Copies, chosen: GameRecord | None = None
    ) -> None:
        stored = self._stored_with(record)
        here = self._as_copies(stored)
        if chosen:
            here = Copies([chosen], here.open, here.ended)
        names = [name for one in (record, *stored.values()) for name in one.sittings]
        closed = self.closed.sittings(near=names)
        results = [] if record.is_companion else self._histories.results_of(record.to_deal())
        after = sorted_out(here, arriving, results, closed, self._latest_end(arriving))
        kept = self._keyed(after)
        for key, one in kept.items():
            if stored.get(key) != one:
                self._store.write(key, str(one))
        if closing := _beyond(closed, _closing(here, arriving, after)):
            self.closed.add(spell_sittings(closing))
        for key in stored:
            if key not in kept:
                self._store.remove(key)
        self._store.try_again()

    def _latest_end(self, arriving: Copies) -> int:
        return max((one.touched for one in (*self.recent.records(), *arriving.ended)), default=0)

    def _list_for(self, record: GameRecord) -> StoredGames:
        return self.companions if record.is_companion else self.unfinished

    def _stored_with(self, record: GameRecord) -> dict[str, GameRecord]:
        return self._stored(lambda other: other.game_name == record.game_name)

    def _stored(self, is_wanted: Callable[[GameRecord], bool] = bool) -> dict[str, GameRecord]:
        kinds = (self.unfinished, self.companions, self.set_aside, self.recent)
        return {key: one for games in kinds for key, one in games.sound(is_wanted).items()}

    def _as_copies(self, stored: Mapping[str, GameRecord]) -> Copies:
        def among(games: StoredGames) -> list[GameRecord]:
            return [one for key, one in stored.items() if key.startswith(games.key(""))]

        going_on = among(self.unfinished) + among(self.companions)
        return Copies(going_on, among(self.set_aside), among(self.recent))

    def _keyed(self, copies: Copies) -> dict[str, GameRecord]:
        """In the order in which they are safe to write. Other copies may share their game's id."""
        keyed = {self.recent.key(one.id): one for one in copies.ended}
        for one in copies.aside:
            keyed[self.set_aside.key(short_name(spell_sittings(one.sittings), one.deal))] = one
        return keyed | {self._list_for(one).key(one.id): one for one in copies.going_on}


def _by_game(copies: Copies) -> Mapping[str, Copies]:
    groups: dict[str, list[list[GameRecord]]] = defaultdict(lambda: [[], [], []])
    for at, records in enumerate(copies):
        for record in records:
            groups[record.game_name][at].append(record)
    return defaultdict(Copies, {name: Copies(*parts) for name, parts in groups.items()})


def _closing(here: Copies, arriving: Copies, after: Copies) -> Sittings:
    """The sittings of the endings, and of each copy that nothing goes on from."""
    over = [
        one
        for one in (*here.open, *arriving.open)
        if not any(later.comes_from(one) for later in after.open)
    ]
    return united(*(one.sittings for one in (*over, *here.ended, *arriving.ended)))


def _beyond(known: Sittings, sittings: Sittings) -> Sittings:
    return {name: count for name, count in sittings.items() if count > known.get(name, 0)}
