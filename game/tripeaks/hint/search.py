"""How far the hint looks ahead on the peaks."""

from ...runs.hint.search import LookAhead, RunSearch
from .network import trained

# With more cards there are more runs to estimate, and one choice decides less.
_CLOSE_CALLS = ((8, 0.08), (13, 0.03), (19, 0.012), (28, 0.003))

SEARCH = RunSearch(trained, LookAhead(exact_up_to=4, close_calls=_CLOSE_CALLS, most_rivals=3))
