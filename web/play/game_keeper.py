"""Keeps the stored record in step with the game in hand: its save, its help and its one result."""

from game.deal import Deal
from game.results.result import Result
from web.saves.deal_history import Shown
from web.saves.game_record import OpenedGame
from web.saves.saved_data import SavedData

from .clock import timestamp
from .game_in_hand import GameInHand, Stake


class GameKeeper:
    def __init__(self, saved: SavedData, play: GameInHand) -> None:
        self._saved = saved
        self.play = play
        self._latest_touch = 0

    def take(self, play: GameInHand) -> None:
        """As the game in hand, which a reload opens again."""
        self.play = play
        self._latest_touch = self._saved.games.latest_touch()
        self.learn()
        self._saved.games.put_on_table(play.record())
        if play.is_companion:
            self._save()

    def learn(self) -> None:
        """What the deal's history says: that it was won, or that help was had."""
        play, was_unfinished = self.play, self.play.is_unfinished
        play.learn(self._saved.histories.of(play.session.deal))
        if was_unfinished and not play.is_unfinished:
            self._saved.games.settle(play.record())  # its deal was won in another game

    def take_later_play(self) -> bool:
        """True if the storage had some, from another tab or a file."""
        play, games = self.play, self._saved.games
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
        self.learn()
        games.put_on_table(self.play.record())
        return True

    def save_change(self) -> Result | None:
        """After the position has changed. A win that counts is logged."""
        play = self.play
        play.count_change()
        self._touch()
        if play.stake is Stake.SETTLED:
            play.stake = Stake.PRACTICE
        result = self._conclude() if play.counts and play.is_won else None
        if play.stake is Stake.PRACTICE and play.is_won:
            self._return_to_the_win()
        self._save()
        return result

    def save_clock(self) -> None:
        play = self.play
        if play.is_unfinished or (play.stake is Stake.PRACTICE and play.begun):
            self._save()

    def give_up(self) -> None:
        self._touch()
        if self._conclude():
            self.play.stake = Stake.PRACTICE
        self._save()

    def leave_as_lost(self) -> None:
        """It is logged so, and stays. A later win of it beats that."""
        play, saved = self.play, self._saved
        stored = saved.games.unchanged(play.id, play.sittings) if play.is_unfinished else None
        if stored and not saved.log.ends_with(stored):
            self._touch()
            saved.log.add(self._result())
            self._save()

    def note_help(self, deal: Deal) -> None:
        """The deal's game keeps count; with none, the deal itself does."""
        if self.play.is_unfinished and deal == self.play.session.deal:
            self.play.hints += 1
            self._save()
        elif not self._saved.histories.of(deal).result:
            self._saved.histories.mark(Shown.HINT, deal)
            self.learn()

    def note_line_shown(self, deal: Deal) -> None:
        self._saved.histories.mark(Shown.LINE, deal)
        self.learn()
        self.save_clock()

    def _was_won_elsewhere(self) -> bool:
        """Another tab's result may arrive before its moves, and make this play seem practice."""
        play = self.play
        ended = self._saved.games.recent.record(play.id) if play.history.result else None
        return bool(ended and ended.comes_from(play.record()) and ended.sittings != play.sittings)

    def _touch(self) -> None:
        """Later than all that is stored, even if the clock was put back."""
        self.play.touched = max(timestamp(), self.play.touched + 1, self._latest_touch + 1)

    def _return_to_the_win(self) -> None:
        """To step back from a win and forward again leaves it as it was, with its time and help."""
        won = self._saved.games.recent.record(self.play.id)
        if won and won.moves == self.play.record().moves:
            self.play = GameInHand.resumed(OpenedGame(won, self.play.session))
            self.learn()

    def _conclude(self) -> Result | None:
        """Log the game's one result; none if its deal was won meanwhile."""
        self.learn()
        play = self.play
        if not play.counts:
            return None
        play.clock.set_running(running=False)
        result, play.stake = self._result(), Stake.SETTLED
        self._saved.games.conclude(play.record(), result)
        self.learn()
        return result

    def _result(self) -> Result:
        settings, game = self._saved.settings, self.play.session.game
        result = self.play.result(self.play.scheme or settings.scheme(game).name)
        return result._replace(score_unseen=not settings.shows_score(game))

    def _save(self) -> None:
        play, games, record = self.play, self._saved.games, self.play.record()
        if not play.is_unfinished:
            games.put_on_table(record)
        if play.is_kept:
            games.keep(record)
        elif play.is_companion:
            games.close(record)
