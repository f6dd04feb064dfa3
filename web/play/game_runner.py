"""Runs the game in hand: puts it on the table, applies what the player does, and keeps its time."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.deal import Deal, Dealt
from game.moves import Move, Moves
from game.results.result import Result
from game.rules import Outcome
from game.session import Session
from web.saves.game_record import GameRecord
from web.saves.saved_data import SavedData
from web.signal import Signal

from .clock import today
from .first_game import can_still_be_on_time, day_begun, game_of_deal, is_overdue
from .game_in_hand import GameInHand, Stake
from .game_keeper import GameKeeper
from .game_kind import kind_of


class Cause(Enum):
    DEALT = auto()
    RESUMED = auto()
    MOVED = auto()
    UNDONE = auto()
    REDONE = auto()
    NAMED = auto()
    """The player has entered or corrected a card."""
    OVERTAKEN = auto()
    """Another tab, or an imported file, had later play of this game."""


class Change(NamedTuple):
    cause: Cause
    from_cursor: int = 0
    result: Result | None = None


class ClockHold(Enum):
    TAB_HIDDEN = auto()
    DIALOG = auto()
    OFF_THE_TABLE = auto()


class GameRunner:
    def __init__(self, saved: SavedData, in_hand: GameInHand) -> None:
        self.saved = saved
        self.outcome = Outcome.PLAYING
        self.changed: Signal[Change] = Signal()
        """Sent for another position."""
        self.noted: Signal[None] = Signal()
        """Sent when the position stands, and something else about the game is new."""
        self._keeper = GameKeeper(saved, in_hand)
        self._holds: set[ClockHold] = set()
        self._moves_in_a_dead_end = False
        saved.revised.connect(lambda _: self.refresh())

    @property
    def in_hand(self) -> GameInHand:
        return self._keeper.in_hand

    @property
    def session(self) -> Session:
        return self.in_hand.session

    def begin(self, in_hand: GameInHand, cause: Cause | None = None) -> None:
        """Put a game on the table. The one that was there stays under Continue."""
        if in_hand.id != self.in_hand.id:
            self.save_clock()
            if self.outcome is Outcome.LOST:
                self._keeper.leave_as_lost()
        self._keeper.take(in_hand)
        self._tell(Change(cause or (Cause.RESUMED if in_hand.session.line else Cause.DEALT)))

    def deal(
        self, deal: Deal, dealt: Dealt = Dealt.RANDOM, *, moves: Moves = (), give_up: bool = False
    ) -> None:
        if give_up:
            self.give_up()
        self.save_clock()  # it may be this very game that is read back
        old, new = self.in_hand, game_of_deal(self.saved, deal, moves, dealt)
        if deal == self.session.deal and is_overdue(old) and can_still_be_on_time(old):
            new.touched = min(new.touched, old.touched)  # it was dealt before midnight
        self.begin(new)

    def resume(self, game_id: str) -> None:
        self.save_clock()
        if game := self.saved.games.open(game_id):
            self.begin(GameInHand.resumed(game))

    def take_up(self, copy: GameRecord) -> None:
        """Go on with play that was set aside. It changes places with its game."""
        self.save_clock()
        self.saved.games.take_up(copy)
        if game := self.saved.games.successor(copy):
            self.begin(GameInHand.resumed(game))

    def practise(self, session: Session) -> None:
        """A game in hand of a kind that never counts just goes back."""
        is_in_hand = session.deal == self.session.deal and not kind_of(session.deal).counts
        if is_in_hand and session.moves == self.session.moves[: session.cursor]:
            self.go_back(session.cursor)
            self.begin(self.in_hand, Cause.RESUMED)
            return
        dealt = self.saved.games.how_dealt(session.deal)
        in_hand = GameInHand(Session(session.deal, session.moves), Stake.PRACTICE, dealt)
        in_hand.begun = today()
        self.begin(in_hand)

    def give_up(self) -> None:
        """Not play that the player has not seen here: a game that got further elsewhere stays."""
        if self.in_hand.is_unfinished and not self.catch_up():
            self._keeper.give_up()

    def make(self, moves: Iterable[Move]) -> None:
        """Play the moves as one step, with the safe ones that follow if the player wants those."""

        def play_them() -> None:
            in_hand, session, settings = self.in_hand, self.session, self.saved.settings
            if not in_hand.begun:
                self._keeper.learn()
            kind_of(session.deal).make_moves(session, moves, settings)
            in_hand.begun = in_hand.begun or day_begun(in_hand)
            in_hand.scheme = settings.scheme(session.game).name

        self._change(Cause.MOVED, play_them)

    def revise(self, with_other_cards: Callable[[Session], Session]) -> None:
        def swap() -> None:
            self.in_hand.session = with_other_cards(self.session)

        self._change(Cause.NAMED, swap)

    def undo(self) -> None:
        if self.session.can_undo:
            self._change(Cause.UNDONE, self.session.undo)

    def redo(self) -> None:
        if self.session.can_redo:
            self._change(Cause.REDONE, self.session.redo)

    def go_back(self, cursor: int) -> None:
        if cursor < self.session.cursor:
            self._change(Cause.UNDONE, lambda: self.session.seek(cursor))

    def note_help(self, deal: Deal) -> None:
        """A hint of any kind."""
        self.catch_up()
        self._keeper.note_help(deal)
        self.noted.send(None)

    def note_line_shown(self, deal: Deal) -> None:
        self._keeper.note_line_shown(deal)
        self.noted.send(None)

    def note_dead_end(self, *, is_dead_end: bool) -> None:
        """For a loss that takes a search to see. It ends nothing: Undo goes on with the game."""
        outcome = Outcome.LOST if is_dead_end else self.session.outcome
        if outcome is not self.outcome:
            self.outcome, self._moves_in_a_dead_end = outcome, False
            self._run_clock()
            self.noted.send(None)

    def hold_clock(self, hold: ClockHold, *, held: bool) -> None:
        if held != (hold in self._holds):
            if held:
                self._holds.add(hold)
            else:
                self._holds.remove(hold)
            self._run_clock()
            self.save_clock()

    def save_clock(self) -> None:
        self._keeper.save_clock()

    def refresh(self) -> None:
        """After another tab, an import or a reset may have changed what is stored."""
        if not self.catch_up():
            self._keeper.learn()
            self.noted.send(None)

    def catch_up(self) -> bool:
        """Take over any later play of this game that is in storage. True if there was some."""
        if not self._keeper.take_later_play():
            return False
        self._tell(Change(Cause.OVERTAKEN))
        return True

    def _change(self, cause: Cause, act: Callable[[], None]) -> None:
        """Not if the game has gone on elsewhere: the act was meant for a position that is gone."""
        if self.catch_up():
            return
        start = self.session.cursor
        act()
        if cause is Cause.UNDONE:
            self.in_hand.undos += 1
        self._tell(Change(cause, start, self._keeper.save_change()))

    def _tell(self, change: Change) -> None:
        by_the_rules = self.session.outcome
        has_moved_on = self.outcome is Outcome.LOST and change.cause is Cause.MOVED
        # Moving about in a dead end leaves it one, unless the next search says otherwise.
        self._moves_in_a_dead_end = has_moved_on and by_the_rules is Outcome.PLAYING
        self.outcome = Outcome.LOST if self._moves_in_a_dead_end else by_the_rules
        self._run_clock()
        self.changed.send(change)

    def _run_clock(self) -> None:
        goes_on = self.outcome is Outcome.PLAYING or self._moves_in_a_dead_end
        has_begun = self.in_hand.begun is not None
        self.in_hand.clock.set_running(running=has_begun and goes_on and not self._holds)
