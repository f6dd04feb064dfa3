"""The streak that the game in hand has to beat."""

from game.results.stats import figures
from web.play.game_in_hand import GameInHand, Stake
from web.saves.results_log import ResultsLog

_NO_RECORD_UP_TO = 4


class StreakRecord:
    def __init__(self, log: ResultsLog) -> None:
        self._log = log
        self._known = ("", 0)

    def to_beat(self, play: GameInHand) -> int | None:
        """The best of the other games, as Statistics gives it. None if this game can set none."""
        session = play.session
        is_unranked = play.stake in (Stake.PRACTICE, Stake.COMPANION) or play.peeked
        if is_unranked or session.tally.longest <= _NO_RECORD_UP_TO:
            return None
        if self._known[0] != play.id:
            others = (result for result in self._log.results() if result.id != play.id)
            self._known = (play.id, figures(others, session.game.name).best_streak)
        return max(_NO_RECORD_UP_TO, self._known[1])
