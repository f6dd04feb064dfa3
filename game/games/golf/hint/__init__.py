"""The hint of `game.games.streaks`, in the columns.

features  what the network is told about a run
network   estimates its chance, with the `weights` of the rule set
supply    proves by counting that a run would lose
reasons   what there is to say only here
"""

from ...streaks.hint import StreakHint
from ...streaks.hint.search import LookAhead, StreakSearch
from .network import trained
from .reasons import REASONS
from .supply import is_short

# With every card in view the network misses much, and looking ahead is worth about eight points.
_LOOK_AHEAD = LookAhead(exact_up_to=4, close_calls=((35, 0.15),), most_rivals=5, close_share=0.6)

HINT = StreakHint(StreakSearch(trained, _LOOK_AHEAD, is_short), REASONS)
advise = HINT.advise
