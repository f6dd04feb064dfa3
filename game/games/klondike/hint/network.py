"""The network that scores a state by its planes.

Its sites are the suits. A block sees a card of a plane only as a rank, and as being of its own
suit, of its twin's or of the other colour.
"""

from functools import cache, partial
from itertools import product
from operator import getitem

from ....cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES
from ....network import BlockLink, Design, Features, Network, Traits, Weights, load_weights
from ..packed.cardsets import CARD_AT
from ..rules import Klondike
from .features import LARGEST_NUMBER, PLANE_NAMES, SET_COUNT

OWN_SUIT, TWIN_SUIT, OTHER_COLOUR = range(3)
REMEMBERED_SETS = 1000

_SUITS = (CLUBS, SPADES, DIAMONDS, HEARTS)
_SETS, _NUMBERS = PLANE_NAMES[:SET_COUNT], PLANE_NAMES[SET_COUNT:]


def _of_card(card: tuple[str, int]) -> Traits:
    """A card's weights follow a curve over the ranks, with exceptions at its ends."""
    plane, rank = card
    height = (rank - 7) / 6
    traits = {plane: 1, f"{plane}:height": height, f"{plane}:bend": height**2 - 0.4}
    if rank in (ACE, 2, KING):
        traits[f"{plane}:{rank}"] = 0.7
    return traits


def _of_number(number: tuple[str, int]) -> Traits:
    plane, value = number
    steps = {f"{plane}>{lower}": 0.5 for lower in range(value)}
    return {"bias": 1 / len(_NUMBERS), **steps}


def _links(suit: int) -> list[BlockLink]:
    return [BlockLink(block, min(suit ^ block, OTHER_COLOUR)) for block in range(len(_SUITS))]


DESIGN = Design(Features(), Features(), [_links(suit) for suit in range(len(_SUITS))])
_CARD = DESIGN.site_features.add(product(_SETS, range(ACE, KING + 1)), _of_card)
_NUMBER = DESIGN.table_features.add(product(_NUMBERS, range(LARGEST_NUMBER + 1)), _of_number)

SITE_AT = [_SUITS.index(card.suit) for card in CARD_AT]
CARD_FEATURES = [[_CARD[plane, card.rank] for card in CARD_AT] for plane in _SETS]
"""By plane and bit."""
NUMBER_FEATURES = [[_NUMBER[plane, n] for n in range(LARGEST_NUMBER + 1)] for plane in _NUMBERS]
"""By plane and value."""


class SetRows(dict[int, int]):
    """The sum of the rows for each set of cards in one plane. Most sets recur, so it is kept."""

    def __init__(self, network: Network, features: list[int]) -> None:
        self._site_row, self._features = network.site_row, features
        self._by_card: list[int | None] = [None] * len(features)

    def __missing__(self, cards: int) -> int:
        total, rest, by_card = 0, cards, self._by_card
        while rest:
            index = rest.bit_length() - 1
            rest ^= 1 << index
            total += by_card[index] or self._row(index)
        if len(self) == REMEMBERED_SETS:
            self.clear()
        self[cards] = total
        return total

    def _row(self, index: int) -> int:
        row = self._by_card[index] = self._site_row(self._features[index], SITE_AT[index])
        return row


class KlondikeNetwork:
    def __init__(self, weights: Weights) -> None:
        network = Network(DESIGN, weights)
        self.log_odds = network.log_odds
        self.rows = (
            *map(partial(SetRows, network), CARD_FEATURES),
            *(dict(enumerate(map(network.table_row, features))) for features in NUMBER_FEATURES),
        )
        """By plane and by what it holds."""


def evaluate(network: KlondikeNetwork, planes: tuple[int, ...]) -> float:
    """The log-odds that the hint wins from a state with these planes."""
    rows = filter(None, map(getitem, network.rows, planes))  # Even adding 0 copies the sum.
    return network.log_odds(sum(rows))


@cache
def trained(name: str) -> KlondikeNetwork:
    return KlondikeNetwork(load_weights(Klondike, name, DESIGN))
