"""The hint of `game.games.runs`, in the columns.

features  what the network is told about a run
network   estimates its chance, with the `weights` of the rule set
supply    proves by counting that a run would lose
reasons   what there is to say only here, with `differences` between two plans
"""

from ...runs.hint import RunHint
from ...runs.hint.search import LookAhead, RunSearch
from .. import wording  # noqa: F401 - registers the sentences for the facts
from .network import trained
from .reasons import GolfReasons
from .supply import is_short

# With every card in view the network misses much, and looking ahead is worth about eight points.
_LOOK_AHEAD = LookAhead(exact_up_to=4, close_calls=((35, 0.15),), most_rivals=5, close_share=0.6)

HINT = RunHint(RunSearch(trained, _LOOK_AHEAD, is_short), GolfReasons())
advise = HINT.advise
