"""What a game tells its network, and which symmetry the network has.

site     One of the things that a game treats alike: the suits in Klondike, the ranks in TriPeaks.
feature  A fact about one site, or about the table as a whole. It is known by its number.
trait    What features have in common. Weights belong to traits, and a feature's weights are the sum
         of its traits'. So what is learned about a stock of 14 also holds for a stock of 15.
block    The first layer, seen from one site. All blocks share their weights.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

K = TypeVar("K")

Traits = Mapping[str, float]
"""Each with its strength. A weaker trait is learned more slowly."""


class Features:
    def __init__(self) -> None:
        self.traits: list[Traits] = []
        """By feature."""

    def add(self, keys: Iterable[K], traits_of: Callable[[K], Traits]) -> dict[K, int]:
        """Adds a feature for each key, and gives its number."""
        numbers = {key: number for number, key in enumerate(keys, len(self.traits))}
        self.traits.extend(map(traits_of, numbers))
        return numbers

    def trait_names(self) -> list[str]:
        return list(dict.fromkeys(name for traits in self.traits for name in traits))


class BlockLink(NamedTuple):
    block: int
    relation: int
    """What the site is to that block, such as "two ranks up". It selects the weights."""


class Precision(NamedTuple):
    """Of the whole numbers that a network runs on."""

    scale: int
    """What stands for 1."""
    block_lane: str
    hidden_lane: str
    """Types of `struct`, wide enough for the sums at that scale."""


QUICK = Precision(256, "h", "i")
EXACT = Precision(2048, "i", "q")
"""For many blocks. They share their weights, so one rounding error is counted in them all."""


class Design(NamedTuple):
    site_features: Features
    table_features: Features
    links: Sequence[Sequence[BlockLink]]
    """For each site, the blocks that see its features. Every block sees the table's."""
    precision: Precision = QUICK

    @property
    def blocks(self) -> int:
        return 1 + max(link.block for links in self.links for link in links)

    @property
    def relations(self) -> int:
        return 1 + max(link.relation for links in self.links for link in links)

    def trait_names(self) -> dict[str, list[str]]:
        return {
            "site": self.site_features.trait_names(),
            "table": self.table_features.trait_names(),
        }
