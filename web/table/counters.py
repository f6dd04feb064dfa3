"""The figures of the game in hand, as the header and the result show them. Empty if hidden."""

from typing import NamedTuple

from game.phrase import Words
from game.results.stats import running_total
from game.rules import AnyGame
from game.session import Session
from web.games import tabletop_of
from web.names import duration, score_name
from web.play.game_in_hand import GameInHand
from web.play.game_kind import kind_of
from web.play.game_runner import Cause, Change, GameRunner
from web.saves.saved_data import SavedData
from web.saves.settings import Settings


class Counters(NamedTuple):
    """Each is named as its element is."""

    moves: str
    streak: str
    longest: str
    left: str
    score: Words = ""
    total: Words = ""
    time: str = ""


class CarriedTotal:
    """Of the games played under that scoring: those that ended, those kept, and this one."""

    def __init__(self, runner: GameRunner, saved: SavedData) -> None:
        self._runner, self._saved = runner, saved
        self._of_others: dict[str, int] = {}
        runner.changed.connect(self._changed)
        runner.noted.connect(lambda _: self._of_others.clear())

    def total(self, scheme: str) -> int:
        in_hand = self._runner.in_hand
        if scheme not in self._of_others:
            but_for = in_hand.id if in_hand.counts else ""
            self._of_others[scheme] = _total(self._saved, in_hand.session.game, scheme, but_for)
        return self._of_others[scheme] + _stake(in_hand, scheme)

    def _changed(self, change: Change) -> None:
        is_same_game = change.cause in (Cause.MOVED, Cause.UNDONE, Cause.REDONE)
        if not is_same_game or self._runner.in_hand.is_won:
            self._of_others.clear()


def counters_of_line(session: Session) -> Counters:
    game, streaks = session.game, (session.tally.streak, session.tally.longest)
    streak, longest = (str(count) if game.has_streaks else "" for count in streaks)
    left = str(game.cards_left(session.position)) if tabletop_of(game).traditional_result else ""
    return Counters(str(session.cursor), streak, longest, left)


def counters_of_game(runner: GameRunner, settings: Settings, carried: CarriedTotal) -> Counters:
    in_hand, game = runner.in_hand, runner.session.game
    if not kind_of(in_hand.session.deal).has_score:
        return counters_of_line(in_hand.session)
    scheme, shows_score = settings.scheme(game), settings.shows_score(game)
    shows_total = shows_score and scheme.is_money and settings.is_on("carry")
    return counters_of_line(in_hand.session)._replace(
        score=score_name(in_hand.score(scheme.name), scheme) if shows_score else "",
        total=score_name(carried.total(scheme.name), scheme) if shows_total else "",
        time=duration(in_hand.clock.seconds) if settings.is_on("clock") else "",
    )


def _total(saved: SavedData, game: AnyGame, scheme: str, but_for: str) -> int:
    """A game that was left as lost has a result, and is counted as it stands now instead."""
    games = saved.games.unfinished
    kept = {one.id for one in games.records() if one.deal.startswith(f"{game.name}/")}
    opened = filter(None, map(games.open, kept - {but_for}))
    ended = (result for result in saved.log.results() if result.id not in kept)
    stakes = sum(_stake(GameInHand.resumed(one), scheme) for one in opened)
    return running_total(ended, game.name, scheme) + stakes


def _stake(in_hand: GameInHand, scheme: str) -> int:
    return in_hand.score(scheme) if in_hand.counts and in_hand.scheme in (scheme, "") else 0
