"""Keeps the stored record in step with the game in hand: its save, its help and its one result."""

from game.deal import Deal
from game.results.result import Result
from web.saves.deal_history import Shown
from web.saves.game_record import OpenedGame
from web.saves.saved_data import SavedData

from .clock import timestamp
from .game_in_hand import GameInHand, Stake


class GameKeeper:
    def __init__(self, saved: SavedData, in_hand: GameInHand) -> None:
        self._saved = saved
        self.in_hand = in_hand
        self._latest_touch = 0

    def take(self, in_hand: GameInHand) -> None:
        """As the game in hand, which a reload opens again."""
        self.in_hand = in_hand
        self._latest_touch = self._saved.games.latest_touch()
        self.learn()
        self._saved.games.put_on_table(in_hand.record())
        if in_hand.is_companion:
            self._save()

    def learn(self) -> None:
        """What the deal's history says: that it was won, or that help was had."""
        in_hand, was_unfinished = self.in_hand, self.in_hand.is_unfinished
        in_hand.learn(self._saved.histories.of(in_hand.session.deal))
        if was_unfinished and not in_hand.is_unfinished:
            self._saved.games.settle(in_hand.record())  # its deal was won in another game

    def take_later_play(self) -> bool:
        """True if the storage had some, from another tab or a file."""
        in_hand, games = self.in_hand, self._saved.games
        if not self._may_go_on_elsewhere():
            return False
        if stored := games.unchanged(in_hand.id, in_hand.sittings):
            in_hand.absorb(stored)
            return False

        # The two copies differ, and the store's rule says which of them goes on.
        record = in_hand.record()
        if in_hand.is_kept:
            games.keep(record)
            games.settle(record)
        if games.unchanged(in_hand.id, in_hand.sittings):
            return False
        return self._give_way(games.successor(record))

    def save_change(self) -> Result | None:
        """After the position has changed. A win that counts is logged."""
        in_hand = self.in_hand
        in_hand.count_change()
        self._touch()
        if in_hand.stake is Stake.SETTLED:
            in_hand.stake = Stake.PRACTICE
        result = self._conclude() if in_hand.counts and in_hand.is_won else None
        if in_hand.stake is Stake.PRACTICE and in_hand.is_won:
            self._return_to_the_win()
        if in_hand.day and in_hand.is_won:
            from .daily_record import keep_awards  # Late: most starts end before a win.

            keep_awards(self._saved, self.in_hand)
        self._save()
        return result

    def save_clock(self) -> None:
        in_hand = self.in_hand
        if in_hand.is_unfinished or (in_hand.stake is Stake.PRACTICE and in_hand.begun):
            self._save()

    def give_up(self) -> None:
        self._touch()
        if self._conclude():
            self.in_hand.stake = Stake.PRACTICE
        self._save()

    def leave_as_lost(self) -> None:
        """It is logged so, and stays. A later win of it beats that."""
        in_hand, saved = self.in_hand, self._saved
        stored = (
            saved.games.unchanged(in_hand.id, in_hand.sittings) if in_hand.is_unfinished else None
        )
        if stored and not saved.log.ends_with(stored):
            self._touch()
            saved.log.add(self._result())
            self._save()

    def note_help(self, deal: Deal) -> None:
        """The deal's game keeps count; with none, the deal itself does."""
        if self.in_hand.is_unfinished and deal == self.in_hand.session.deal:
            self.in_hand.hints += 1
            self._save()
        elif not self._saved.histories.of(deal).result:
            self._saved.histories.mark(Shown.HINT, deal)
            self.learn()

    def note_line_shown(self, deal: Deal) -> None:
        self._saved.histories.mark(Shown.LINE, deal)
        self.learn()
        self.save_clock()

    def _may_go_on_elsewhere(self) -> bool:
        in_hand = self.in_hand
        if in_hand.is_won:
            return False
        if in_hand.stake in (Stake.COUNTS, Stake.COMPANION):
            return True
        # Another tab's result may arrive before its moves, and make this game seem practice.
        ended = self._saved.games.recent.record(in_hand.id) if in_hand.history.result else None
        if ended is None:
            return False
        return ended.comes_from(in_hand.record()) and ended.sittings != in_hand.sittings

    def _give_way(self, later: OpenedGame | None) -> bool:
        """False if there is nothing to give way to, since the game was never stored."""
        if later:
            self.in_hand = GameInHand.resumed(later)
        elif self.in_hand.is_unfinished:
            self.in_hand.stake = Stake.PRACTICE  # it was deleted, or only its result is left
        else:
            return False
        self.learn()
        self._saved.games.put_on_table(self.in_hand.record())
        return True

    def _touch(self) -> None:
        """Later than all that is stored, even if the clock was put back."""
        self.in_hand.touched = max(timestamp(), self.in_hand.touched + 1, self._latest_touch + 1)

    def _return_to_the_win(self) -> None:
        """To step back from a win and forward again leaves it as it was, with its time and help."""
        won = self._saved.games.recent.record(self.in_hand.id)
        if won and won.moves == self.in_hand.record().moves:
            self.in_hand = GameInHand.resumed(OpenedGame(won, self.in_hand.session))
            self.learn()

    def _conclude(self) -> Result | None:
        """Log the game's one result; none if its deal was won meanwhile."""
        self.learn()
        in_hand = self.in_hand
        if not in_hand.counts:
            return None
        in_hand.clock.set_running(running=False)
        result, in_hand.stake = self._result(), Stake.SETTLED
        self._saved.games.conclude(in_hand.record(), result)
        self.learn()
        return result

    def _result(self) -> Result:
        settings, game = self._saved.settings, self.in_hand.session.game
        result = self.in_hand.result(self.in_hand.scheme or settings.scheme(game).name)
        return result._replace(score_unseen=not settings.shows_score(game))

    def _save(self) -> None:
        in_hand, games, record = self.in_hand, self._saved.games, self.in_hand.record()
        if not in_hand.is_unfinished:
            games.put_on_table(record)
        if in_hand.is_kept:
            games.keep(record)
        elif in_hand.is_companion:
            games.close(record)
