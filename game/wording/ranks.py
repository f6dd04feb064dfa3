"""Cards by their rank alone, for a player who has given no suits."""

import re

from ..cards import DECK

_RANKS = {
    **{card.label: card.rank_name for card in DECK},
    **{card.name: card.rank_name for card in DECK},
    **{card.name.capitalize(): card.rank_name.capitalize() for card in DECK},
}
_CARD = re.compile("|".join(map(re.escape, _RANKS)))


def without_suits(text: str) -> str:
    """`K♥` and `king of hearts` as `king`."""
    return _CARD.sub(lambda found: _RANKS[found[0]], text)
