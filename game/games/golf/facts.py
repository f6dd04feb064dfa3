"""What the hint and the judge can find only in the columns."""

from ...cards import Card, Cards
from ...facts import Difference, Fact
from ..runs.facts import Effect


class UncoversCard(Effect):
    card: Card


class ClearsColumn(Effect): ...


class RunClearsColumns(Effect):
    length: int
    count: int


GolfEffect = UncoversCard | ClearsColumn | RunClearsColumns


class ColumnsCleared(Fact): ...


class TakesScarceCard(Difference):
    card: Card
    ways: int
    """After the worse plan, how many cards that it could go on are left: in stock or columns."""


class SparesWays(Difference):
    """The better plan leaves these cards of a rank, and more for them to go on than the other."""

    cards: Cards
    more: int
    fewer: int


class MoreStarts(Difference):
    """After each plan, so many of the unseen cards would start a run."""

    more: int
    fewer: int
    unseen: int


class KeepsColumns(Difference):
    """So many columns still hold a card."""

    more: int
    fewer: int


GolfDifference = TakesScarceCard | SparesWays | MoreStarts | KeepsColumns
