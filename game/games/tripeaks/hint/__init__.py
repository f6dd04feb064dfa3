"""The hint of `game.games.streaks`, on the peaks.

`network` estimates a streak's chance, and `reasons` has what there is to say only here.
"""

from ...streaks.hint import StreakHint
from ...streaks.hint.search import LookAhead, StreakSearch
from .network import trained
from .reasons import REASONS

# With more cards there are more streaks to estimate, and one choice decides less.
_CLOSE_CALLS = ((8, 0.08), (13, 0.03), (19, 0.012), (28, 0.01))
_LOOK_AHEAD = LookAhead(exact_up_to=4, close_calls=_CLOSE_CALLS, most_rivals=3)

HINT = StreakHint(StreakSearch(trained, _LOOK_AHEAD), REASONS)
advise = HINT.advise
