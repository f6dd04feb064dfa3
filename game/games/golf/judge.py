"""The judge of `game.games.streaks`, with a close look that plays both plans some cards on.

With the whole table in view, the network's error on a position outlasts a look at the next card.
Some cards later, most of what it misjudged has come to pass.
"""

from itertools import islice

from ...jobs import Job
from ...judge import Look, guessed_orders, look_of
from ...moves import Moves
from ...view import View
from ..streaks.hint.sight import Sight, Streak
from ..streaks.judge import StreakJudge, sight_in
from ..streaks.rules import StreakPosition
from .hint import HINT

_GUESSES, _CARDS_AHEAD = 48, 7


class GolfJudge(StreakJudge):
    def compare(self, view: View[StreakPosition], better: Moves, worse: Moves) -> Job[Look]:
        if self._search.is_exact(sight_in(view)):
            return (yield from super().compare(view, better, worse))
        first = yield from self._streak_from(view, better)
        second = yield from self._streak_from(view, worse)
        ours, gaps = list[float](), list[float]()
        whole_rounds = _GUESSES - _GUESSES % len(view.unseen) or _GUESSES
        for order in islice(guessed_orders(view.unseen), whole_rounds):
            ranks = [card.rank - 1 for card in order[:_CARDS_AHEAD]]
            ours.append((yield from self._played_on(*first, ranks)))
            gaps.append(ours[-1] - (yield from self._played_on(*second, ranks)))
        return look_of(ours, gaps)

    def _played_on(self, sight: Sight, streak: Streak, draws: list[int]) -> Job[float]:
        """The chance after a streak, and then these draws with the network's choice after each."""
        chance = self._search.estimate(sight, streak)
        for rank in draws:
            if not streak.board or not chance:
                break
            sight = sight._replace(board=streak.board).after_draw(rank)
            streak, chance = (yield from self._search.options(sight))[0]
        return chance


JUDGE: GolfJudge = GolfJudge(HINT)
