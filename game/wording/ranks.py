"""Cards by their rank alone, for a player who has given no suits."""

import re

from ..cards import DECK, Card
from .language import say

_LABELLED = {card.label: card for card in DECK}
_SPOKEN = {
    **{card.name: card.rank_name for card in DECK},
    **{card.name.capitalize(): card.rank_name.capitalize() for card in DECK},
}
_CARD = re.compile(r"(?P<the>[Tt]he\s)?(?P<card>{})".format("|".join([*_LABELLED, *_SPOKEN])))


def without_suits(text: str) -> str:
    """`K♥` and `king of hearts` as `king`. After `K♥`, `the K♠` is `the other king`."""
    first_of_rank: dict[int, Card] = {}

    def told(found: re.Match[str]) -> str:
        the, card = found["the"] or "", _LABELLED.get(found["card"])
        if card is None:
            return the + _SPOKEN[found["card"]]
        is_another = first_of_rank.setdefault(card.rank, card) != card
        rank = card.rank_name
        return the + (say("other {rank}", rank=rank) if the and is_another else rank)

    return _CARD.sub(told, text)
