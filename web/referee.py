"""Runs the game on the table: applies what the player does, saves it, and tells the page."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.deal import Deal
from game.moves import Move
from game.results.result import Result
from game.rules import Outcome
from game.session import Session

from .clock import timestamp, today
from .play import Play
from .saves.shelf import Shelf
from .signal import Signal


class Cause(Enum):
    DEALT = auto()
    RESUMED = auto()
    MOVED = auto()
    UNDONE = auto()
    REDONE = auto()
    OVERTAKEN = auto()
    """Another tab, or an imported file, had later play of this game."""


class Change(NamedTuple):
    cause: Cause
    from_cursor: int = 0
    result: Result | None = None


class Referee:
    def __init__(self, shelf: Shelf, play: Play) -> None:
        self.shelf = shelf
        self.play = play
        self.changed: Signal[Change] = Signal()
        self.outcome = Outcome.PLAYING
        self._holds: set[str] = set()

    @property
    def session(self) -> Session:
        return self.play.session

    def begin(self, play: Play, cause: Cause | None = None) -> None:
        """Put a game on the table. The one that was there stays under Continue."""
        if play is not self.play:
            self.save_clock()
        self.play = play
        self.shelf.games.put_on_table(play)
        self._settle(Change(cause or (Cause.RESUMED if play.session.line else Cause.DEALT)))

    def deal(self, deal: Deal, proof: str = "") -> None:
        self.save_clock()  # it may be this very game that is read back
        self.begin(play_of(self.shelf, deal, proof))

    @property
    def is_unfinished(self) -> bool:
        return self.play.counts and self.play.begun is not None

    def give_up(self) -> None:
        if self.is_unfinished and not self.catch_up():
            self.shelf.conclude(self.play)
            self._save()

    def make(self, moves: Iterable[Move]) -> None:
        """Play the moves as one step, with the safe ones that follow if the player wants those."""
        if self.catch_up():
            return
        session, start = self.session, self.session.cursor
        for move in moves:
            session.play(move, automatic=session.cursor > start)
        if self.shelf.settings.is_on("send-safe"):
            self._send_safe_cards(session.steps[start].position)
        self.play.begun = self.play.begun or today()
        self._commit(Cause.MOVED, start)

    def undo(self) -> None:
        if self.session.can_undo and not self.catch_up():
            start = self.session.cursor
            self.session.undo()
            self.play.undos += 1
            self._commit(Cause.UNDONE, start)

    def redo(self) -> None:
        if self.session.can_redo and not self.catch_up():
            start = self.session.cursor
            self.session.redo()
            self._commit(Cause.REDONE, start)

    def go_back(self, cursor: int) -> None:
        if cursor < (start := self.session.cursor) and not self.catch_up():
            self.session.seek(cursor)
            self.play.undos += 1
            self._commit(Cause.UNDONE, start)

    def note_help(self, *, peeked: bool = False) -> None:
        if not self.catch_up():
            self.play.hints += 1
            self.play.peeked |= peeked
            self._save()

    def judge(self, *, is_dead_end: bool) -> None:
        """For a loss that takes a search to see. It ends nothing: Undo goes on with the game."""
        self.outcome = Outcome.LOST if is_dead_end else self.session.outcome
        self._run_clock()

    def hold_clock(self, reason: str, *, held: bool) -> None:
        if held:
            self._holds.add(reason)
            self.save_clock()
        else:
            self._holds.discard(reason)
        self._run_clock()

    def save_clock(self) -> None:
        play = self.play
        stored = (
            self.shelf.games.record(play.id) if play.counts else self.shelf.games.last_on_table()
        )
        if stored and (stored.id, stored.revision) == (play.id, play.revision) and play.begun:
            self._save()

    def catch_up(self) -> bool:
        """Take over any later play of this game that is in storage. True if there was some."""
        play, games = self.play, self.shelf.games
        if not play.counts:
            return False
        later = None
        if stored := games.record(play.id):
            play.hints, play.peeked = max(play.hints, stored.hints), play.peeked or stored.peeked
            if (stored.revision, stored.touched) != (play.revision, play.touched):
                later = games.open(play.id)
        elif self.shelf.has_ended(play.id):
            later = self.shelf.open_ended(play.id)
        elif not play.begun:
            later = games.find(play.session.deal)
        elif any(result.id == play.id for result in self.shelf.log.results()):
            play.counts, later = False, play  # it ended so long ago that only its result is left
        if later:
            self.play = later
            self._settle(Change(Cause.OVERTAKEN))
        return later is not None

    def _send_safe_cards(self, before: object) -> None:
        session, game = self.session, self.session.game
        while safe := game.safe_move(session.position):
            if game.play(session.position, safe) == before:
                break  # the player has just taken that card down
            session.play(safe, automatic=True)

    def _commit(self, cause: Cause, from_cursor: int) -> None:
        play = self.play
        play.revision += 1
        play.touched = max(timestamp(), play.touched + 1)  # later, even if the clock was put back
        result = self.shelf.conclude(play) if play.counts and play.is_won else None
        self._save()
        self._settle(Change(cause, from_cursor, result))

    def _save(self) -> None:
        if self.is_unfinished:
            self.shelf.games.save(self.play)
        else:
            self.shelf.games.put_on_table(self.play)

    def _settle(self, change: Change) -> None:
        # Moving about in a dead end leaves it one, unless the next search says otherwise.
        stays_lost = self.outcome is Outcome.LOST and change.cause is Cause.MOVED
        self.outcome = Outcome.LOST if stays_lost and not self.play.is_won else self.session.outcome
        self._run_clock()
        self.changed.send(change)

    def _run_clock(self) -> None:
        in_play = self.outcome is Outcome.PLAYING and self.play.begun is not None
        self.play.clock.set_running(running=in_play and not self._holds)


def play_of(shelf: Shelf, deal: Deal, proof: str = "") -> Play:
    """The unfinished game of this deal, or else a new one."""
    play = shelf.games.find(deal) or Play(Session(deal), proof=proof)
    if deal.date:
        play.session.deal = deal
    return play
