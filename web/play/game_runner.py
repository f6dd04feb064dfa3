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
from web.saves.game_record import GameRecord, OpenedGame
from web.saves.saved_data import SavedData
from web.signal import Signal

from .clock import timestamp, today
from .first_game import can_still_be_on_time, day_begun, is_overdue, play_of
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
        self._plays_on = False
        """Whether the player has moved since the game was called lost, and still can."""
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
        self._latest_touch = self.saved.games.latest_touch()
        self._learn()
        self.saved.games.put_on_table(play.record())
        if play.is_companion:
            self._save()
        self._settle(Change(cause or (Cause.RESUMED if play.session.line else Cause.DEALT)))

    def deal(self, deal: Deal, proof: str = "", *, give_up: bool = False) -> None:
        if give_up:
            self.give_up()
        self.save_clock()  # it may be this very game that is read back
        play = play_of(self.saved, deal, proof)
        in_hand = self.play
        if deal == self.session.deal and is_overdue(in_hand) and can_still_be_on_time(in_hand):
            play.touched = min(play.touched, in_hand.touched)  # it was dealt before midnight
        self.begin(play)

    def resume(self, game_id: str) -> None:
        self.save_clock()
        games = self.saved.games
        if game := games.unfinished.open(game_id) or games.companions.open(game_id):
            self.begin(GameInHand.resumed(game))

    def take_up(self, copy: GameRecord) -> None:
        """Go on with play that was set aside. It changes places with its game."""
        self.save_clock()
        self.saved.games.take_up(copy)
        if game := self.saved.games.successor(copy):
            self.begin(GameInHand.resumed(game))

    def practise(self, session: Session) -> None:
        """The companion game in hand just goes back, since nothing counts in it anyway."""
        is_in_hand = self.play.is_companion and session.deal == self.session.deal
        if is_in_hand and session.moves == self.session.moves[: session.cursor]:
            self.go_back(session.cursor)
            self.begin(self.play, Cause.RESUMED)
            return
        proof = self.saved.games.proof_of(session.deal)
        play = GameInHand(Session(session.deal, session.moves), Stake.PRACTICE, proof)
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
        if not play.begun:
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
        play.scheme = self.saved.settings.scheme(session.game).name
        self._commit(Cause.MOVED, start)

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
            self.outcome, self._plays_on = outcome, False
            self._run_clock()
            self.noted.send(None)

    def hold_clock(self, hold: ClockHold, *, held: bool) -> None:
        if held != (hold in self._holds):
            self._holds ^= {hold}
            self._run_clock()
            self.save_clock()

    def save_clock(self) -> None:
        play = self.play
        if play.is_unfinished or (play.stake is Stake.PRACTICE and play.begun):
            self._save()

    def refresh(self) -> None:
        """After another tab, an import or a reset may have changed what is stored."""
        if not self.catch_up():
            self._learn()
            self.noted.send(None)

    def catch_up(self) -> bool:
        """Take over any later play of this game that is in storage. True if there was some."""
        play, games = self.play, self.saved.games
        if play.is_won or not (play.counts or play.is_companion or self._was_won_elsewhere()):
            return False
        if stored := games.unchanged(play.id, play.sittings):
            play.absorb(stored)
            return False
        record = play.record()
        if play.is_kept:
            games.keep(record)
            games.settle(record)
        if games.unchanged(play.id, play.sittings):
            return False
        if later := games.successor(record):
            self.play = GameInHand.resumed(later)
        elif play.is_unfinished:
            play.stake = Stake.PRACTICE  # it was deleted, or only its result is left
        else:
            return False
        self._learn()
        games.put_on_table(self.play.record())
        self._settle(Change(Cause.OVERTAKEN))
        return True

    def _was_won_elsewhere(self) -> bool:
        """Another tab's result may arrive before its moves, and make this play seem practice."""
        play = self.play
        ended = self.saved.games.recent.record(play.id) if play.history.result else None
        return bool(ended and ended.comes_from(play.record()) and ended.sittings != play.sittings)

    def _learn(self) -> None:
        play, was_unfinished = self.play, self.play.is_unfinished
        play.learn(self.saved.histories.of(play.session.deal))
        if was_unfinished and not play.is_unfinished:
            self.saved.games.settle(play.record())  # its deal was won in another game

    def _leave(self) -> None:
        """A game that was called lost is logged so. It stays, and a later win of it beats that."""
        self.save_clock()
        play, saved = self.play, self.saved
        if self.outcome is Outcome.LOST and play.is_unfinished:
            stored = saved.games.unchanged(play.id, play.sittings)
            if stored and not saved.log.ends_with(stored):
                self._touch()
                saved.log.add(self._result())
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
        play.count_change()
        self._touch()
        if play.stake is Stake.SETTLED:
            play.stake = Stake.PRACTICE
        result = self._conclude() if play.counts and play.is_won else None
        if play.stake is Stake.PRACTICE and play.is_won:
            self._return_to_the_win()
        self._save()
        self._settle(Change(cause, from_cursor, result))

    def _return_to_the_win(self) -> None:
        """To step back from a win and forward again leaves it as it was, with its time and help."""
        won = self.saved.games.recent.record(self.play.id)
        if won and won.moves == self.play.record().moves:
            self.play = GameInHand.resumed(OpenedGame(won, self.session))
            self._learn()

    def _conclude(self) -> Result | None:
        """Log the game's one result; none if its deal was won meanwhile."""
        self._learn()
        play = self.play
        if not play.counts:
            return None
        play.clock.set_running(running=False)
        result, play.stake = self._result(), Stake.SETTLED
        self.saved.games.conclude(play.record(), result)
        self._learn()
        return result

    def _result(self) -> Result:
        settings, game = self.saved.settings, self.session.game
        result = self.play.result(self.play.scheme or settings.scheme(game).name)
        return result._replace(score_unseen=not settings.shows_score(game))

    def _save(self) -> None:
        play, games, record = self.play, self.saved.games, self.play.record()
        if not play.is_unfinished:
            games.put_on_table(record)
        if play.is_kept:
            games.keep(record)
        elif play.is_companion:
            games.close(record)

    def _settle(self, change: Change) -> None:
        # Moving about in a dead end leaves it one, unless the next search says otherwise.
        stays_lost = self.outcome is Outcome.LOST and change.cause is Cause.MOVED
        self.outcome = Outcome.LOST if stays_lost and not self.play.is_won else self.session.outcome
        self._plays_on = stays_lost and self.session.outcome is Outcome.PLAYING
        self._run_clock()
        self.changed.send(change)

    def _run_clock(self) -> None:
        goes_on = self.outcome is Outcome.PLAYING or self._plays_on
        in_play = goes_on and self.play.begun is not None
        self.play.clock.set_running(running=in_play and not self._holds)
