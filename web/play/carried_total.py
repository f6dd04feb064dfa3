"""The money that is carried from deal to deal."""

from game.results.stats import running_total
from game.rules import AnyGame
from web.saves.saved_data import SavedData

from .game_in_hand import GameInHand
from .game_runner import Cause, Change, GameRunner


class CarriedTotal:
    """Of the games played under that scoring: those that ended, those kept, and this one."""

    def __init__(self, runner: GameRunner, saved: SavedData) -> None:
        self._runner, self._saved = runner, saved
        self._of_others: dict[str, int] = {}
        runner.changed.connect(self._changed)
        runner.noted.connect(lambda _: self._of_others.clear())

    def total(self, scheme: str) -> int:
        play = self._runner.play
        if scheme not in self._of_others:
            in_hand = play.id if play.counts else ""
            self._of_others[scheme] = _total(self._saved, play.session.game, scheme, in_hand)
        return self._of_others[scheme] + _stake(play, scheme)

    def _changed(self, change: Change) -> None:
        is_same_game = change.cause in (Cause.MOVED, Cause.UNDONE, Cause.REDONE)
        if not is_same_game or self._runner.play.is_won:
            self._of_others.clear()


def _total(saved: SavedData, game: AnyGame, scheme: str, but_for: str) -> int:
    """A game that was left as lost has a result, and is counted as it stands now instead."""
    games = saved.games.unfinished
    kept = {one.id for one in games.records() if one.deal.startswith(f"{game.name}/")}
    opened = filter(None, map(games.open, kept - {but_for}))
    ended = (result for result in saved.log.results() if result.id not in kept)
    stakes = sum(_stake(GameInHand.resumed(one), scheme) for one in opened)
    return running_total(ended, game.name, scheme) + stakes


def _stake(play: GameInHand, scheme: str) -> int:
    return play.score(scheme) if play.counts and play.scheme in (scheme, "") else 0
