"""Runs the game in hand: applies what the player does, saves it, and logs its result."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.deal import Deal
from game.moves import Move
from game.results.result import Result
from game.rules import Outcome
from game.session import Session
from web.saves.deal_history import Shown
from web.saves.game_record import GameRecord
from web.saves.saved_data import SavedData
from web.signal import Signal

from .clock import timestamp, today
from .first_game import day_begun, play_of
from .game_in_hand import GameInHand, Stake


class Cause(Enum):
    DEALT = auto()
    RESUMED = auto()
    MOVED = auto()
    UNDONE = auto()
    REDONE = auto()
    NAMED = auto()
    """A card of a companion game was entered or corrected."""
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
    def __init__(self, saved: SavedData, play: GameInHand) -> None:
        self.saved = saved
        self.play = play
        self.outcome = Outcome.PLAYING
        self.changed: Signal[Change] = Signal()
        """Sent for another position."""
        self.noted: Signal[None] = Signal()
        """Sent when the position stands, and something else about the game is new."""
        self._holds: set[ClockHold] = set()
        self._latest_touch = 0
        saved.revised.connect(lambda _: self.refresh())

    @property
    def session(self) -> Session:
        return self.play.session

    def begin(self, play: GameInHand, cause: Cause | None = None) -> None:
        """Put a game on the table. The one that was there stays under Continue."""
        if play.id != self.play.id:
            self._leave()
        self.play = play
        self._latest_touch = self.saved.latest_touch()
        self._learn()
        self.saved.last_table.save(play.record())
        if play.is_companion:
            self._save()
        self._settle(Change(cause or (Cause.RESUMED if play.session.line else Cause.DEALT)))

    def deal(self, deal: Deal, proof: str = "", *, give_up: bool = False) -> None:
        if give_up:
            self.give_up()
        self.save_clock()  # it may be this very game that is read back
        self.begin(play_of(self.saved, deal, proof))

    def resume(self, game_id: str) -> None:
        self.save_clock()
        if game := self.saved.unfinished.open(game_id) or self.saved.companions.open(game_id):
            self.begin(GameInHand.resumed(game))

    def take_up(self, aside_id: str) -> None:
        """Go on with play that was set aside. It changes places with the deal's game, if any."""
        self.save_clock()
        if not (game := self.saved.set_aside.open(aside_id)):
            return
        play = GameInHand(game.session, proof=game.record.proof)
        play.absorb(game.record)
        play.begun, play.revision = GameInHand.resumed(game).begun or today(), 1
        if current := self.saved.unfinished.find(game.session.deal):
            play.id, play.revision = current.record.id, current.record.revision + 1
            play.absorb(current.record)
            self.saved.put_aside(current.record)
        self.saved.unfinished.save(play.record())
        self.saved.set_aside.remove(aside_id)
        self.begin(play)

    def practise(self, session: Session) -> None:
        """The companion game in hand just goes back, since nothing counts in it anyway."""
        is_in_hand = self.play.is_companion and session.deal == self.session.deal
        if is_in_hand and session.moves == self.session.moves[: session.cursor]:
            self.go_back(session.cursor)
            self.begin(self.play, Cause.RESUMED)
            return
        play = GameInHand(Session(session.deal, session.moves), Stake.PRACTICE)
        play.begun = today()
        self.begin(play)

    def give_up(self) -> None:
        """Not play that the player has not seen here: a game that got further elsewhere stays."""
        if self.play.is_unfinished and not self.catch_up():
            self._touch()
            if self._conclude():
                self.play.stake = Stake.PRACTICE
            self._save()

    def make(self, moves: Iterable[Move]) -> None:
        """Play the moves as one step, with the safe ones that follow if the player wants those."""
        if self.catch_up():
            return
        play, session, start = self.play, self.session, self.session.cursor
        is_first = not play.begun
        if is_first:
            self._learn()
        if play.is_companion:
            from game.companion.entries import play_on  # Late: most games are played here.

            play_on(session, moves)
        else:
            for move in moves:
                session.play(move, automatic=session.cursor > start)
            if self.saved.settings.is_on("send-safe"):
                self._send_safe_cards(session.steps[start].position)
        play.begun = play.begun or day_begun(play)
        self._commit(Cause.MOVED, start)
        if is_first and play.counts:
            self.saved.make_room_for(play.id)

    def revise(self, with_other_cards: Callable[[Session], Session]) -> None:
        """Of a companion game."""
        if not self.catch_up():
            start, self.play.session = self.session.cursor, with_other_cards(self.session)
            self._commit(Cause.NAMED, start)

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

    def note_help(self, deal: Deal) -> None:
        """A hint of any kind. The deal's game keeps count; with none, the deal itself does."""
        self.catch_up()
        if self.play.is_unfinished and deal == self.session.deal:
            self.play.hints += 1
            self._save()
        elif not self.saved.histories.of(deal).result:
            self.saved.histories.mark(Shown.HINT, deal)
            self._learn()

    def line_would_cost_a_win(self, deal: Deal) -> bool:
        history = self.saved.histories.of(deal)
        return not (deal.companion or history.result or history.line_shown)

    def note_line_shown(self, deal: Deal) -> None:
        self.saved.histories.mark(Shown.LINE, deal)
        self._learn()
        self.save_clock()
        self.noted.send(None)

    def judge(self, *, is_dead_end: bool) -> None:
        """For a loss that takes a search to see. It ends nothing: Undo goes on with the game."""
        outcome = Outcome.LOST if is_dead_end else self.session.outcome
        if outcome is not self.outcome:
            self.outcome = outcome
            self._run_clock()
            self.noted.send(None)

    def hold_clock(self, hold: ClockHold, *, held: bool) -> None:
        if held != (hold in self._holds):
            self._holds ^= {hold}
            self._run_clock()
            self.save_clock()

    def save_clock(self) -> None:
        """Unless this tab has fallen behind, and would write over later play."""
        play = self.play
        if not play.counts:
            if play.stake is Stake.PRACTICE and play.begun:
                self._save()
        elif (stored := self.saved.unfinished.record(play.id)) and self._is_current(stored):
            play.absorb(stored)
            if play.record() != stored:
                self._save()

    def refresh(self) -> None:
        """After another tab, an import or a reset may have changed what is stored."""
        if not self.catch_up():
            self._learn()
            self.noted.send(None)

    def catch_up(self) -> bool:
        """Take over any later play of this game that is in storage. True if there was some."""
        if self.play.is_companion:
            later = self._later_companion()
        else:
            later = self._later_play() if self.play.counts else None
        if later:
            if later.counts and later.id == self.play.id:
                later.clock.catch_up(self.play.clock.elapsed)
            self.play = later
            self._learn()
            self.saved.last_table.save(later.record())
            self._settle(Change(Cause.OVERTAKEN))
        return later is not None

    def _later_companion(self) -> GameInHand | None:
        stored = self.saved.companions.record(self.play.id)
        is_behind = stored and not self._is_current(stored)
        game = self.saved.companions.open(self.play.id) if is_behind else None
        return game and GameInHand.resumed(game)

    def _later_play(self) -> GameInHand | None:
        play, saved = self.play, self.saved
        # A tab hears of another's writes a moment late, and may have saved its clock over them.
        stored, ended = saved.unfinished.record(play.id), saved.recent.record(play.id)
        if stored and ended and ended.touched > stored.touched:
            saved.unfinished.remove(play.id)
        elif stored:
            play.absorb(stored)
            if stored.revision < play.revision:
                self._save()
            game = None if self._is_current(stored) else saved.unfinished.open(play.id)
            return game and GameInHand.resumed(game)
        if game := saved.recent.open(play.id):
            is_won = game.session.game.is_won(game.session.position)
            return GameInHand.resumed(game, Stake.SETTLED if is_won else Stake.PRACTICE)
        if game := saved.unfinished.find(play.session.deal):
            return GameInHand.resumed(game)
        if play.begun and any(result.id == play.id for result in saved.log.near(play.id)):
            play.stake = Stake.PRACTICE  # it ended so long ago that only its result is left
            return play
        return None

    def _is_current(self, stored: GameRecord) -> bool:
        """Whether this tab has all the play that is stored."""
        play = self.play
        is_same = (stored.revision, stored.touched) == (play.revision, play.touched)
        return is_same or stored.revision < play.revision

    def _learn(self) -> None:
        play, was_unfinished = self.play, self.play.is_unfinished
        play.learn(self.saved.histories.of(play.session.deal))
        is_beaten = was_unfinished and (won := play.history.result) and won.id != play.id
        if is_beaten and (stored := self.saved.unfinished.record(play.id)):
            self.saved.put_aside(stored)  # its deal was won in another game

    def _leave(self) -> None:
        """A game that was called lost is logged so. It stays, and a later win of it beats that."""
        self.save_clock()
        play, stored = self.play, self.saved.unfinished.record(self.play.id)
        is_lost = self.outcome is Outcome.LOST and play.is_unfinished
        if is_lost and stored and self._is_current(stored) and play.logged != play.revision:
            self._touch()
            play.logged = play.revision
            self.saved.log.add(self._result())
            self._save()

    def _send_safe_cards(self, before: object) -> None:
        session, game = self.session, self.session.game
        while safe := game.safe_move(session.position):
            if game.play(session.position, safe) == before:
                break  # the player has just taken that card down
            session.play(safe, automatic=True)

    def _touch(self) -> None:
        """Later than all that is stored, even if the clock was put back."""
        self.play.touched = max(timestamp(), self.play.touched + 1, self._latest_touch + 1)

    def _commit(self, cause: Cause, from_cursor: int) -> None:
        play = self.play
        play.revision += 1
        self._touch()
        if play.stake is Stake.SETTLED:
            play.stake = Stake.PRACTICE
        result = self._conclude() if play.counts and play.is_won else None
        self._save()
        self._settle(Change(cause, from_cursor, result))

    def _conclude(self) -> Result | None:
        """Log the game's one result; none if its deal was won meanwhile."""
        self._learn()
        play = self.play
        if not play.counts:
            return None
        play.clock.set_running(running=False)
        result, play.stake = self._result(), Stake.SETTLED
        self.saved.conclude(play.record(), result)
        self._learn()
        return result

    def _result(self) -> Result:
        settings, game = self.saved.settings, self.session.game
        result = self.play.result(settings.scheme(game).name)
        return result._replace(score_unseen=not settings.shows_score(game))

    def _save(self) -> None:
        play, record = self.play, self.play.record()
        games = self.saved.unfinished if play.is_unfinished else self.saved.last_table
        games.save(record)
        if play.is_companion:
            is_blank = len(self.session.deal.unknown) == len(self.session.deal.layout)
            self.saved.keep_companion(record, is_wanted=not (is_blank or play.is_won))

    def _settle(self, change: Change) -> None:
        # Moving about in a dead end leaves it one, unless the next search says otherwise.
        stays_lost = self.outcome is Outcome.LOST and change.cause is Cause.MOVED
        self.outcome = Outcome.LOST if stays_lost and not self.play.is_won else self.session.outcome
        self._run_clock()
        self.changed.send(change)

    def _run_clock(self) -> None:
        in_play = self.outcome is Outcome.PLAYING and self.play.begun is not None
        self.play.clock.set_running(running=in_play and not self._holds)
