"""What the Pyramid hint and judge can find."""

from ...cards import Card, Cards
from ...facts import CommonFact, Difference, Fact

# What to do next.


class PairUp(Fact):
    card: Card
    other: Card


class TakeKing(Fact):
    card: Card


class AllDone(Fact): ...


class CannotBeWon(Fact): ...


PyramidMove = PairUp | TakeKing
PyramidStep = PyramidMove | AllDone | CannotBeWon

# The hint's reasons.


class ClearsPyramid(Fact): ...


class LaysBare(Fact):
    cards: Cards


class LiftsCover(Fact):
    """Each of these cards keeps its other cover."""

    cards: Cards


class DigsOut(Fact):
    card: Card
    """It comes to the top of the waste."""


class EmptiesWaste(Fact): ...


class KingIsFree(Fact): ...


class NothingPairs(Fact): ...


class ThenLeaves(Fact):
    """After the draws, in a line that the solver has won."""

    step: PyramidMove


class PairLoses(Fact):
    step: PairUp


class TooDeepToTell(Fact):
    """Every card is known, but the solver ran out of positions."""


class PyramidCleared(Fact): ...


PyramidReason = (
    ClearsPyramid | LaysBare | LiftsCover | DigsOut | EmptiesWaste | KingIsFree | NothingPairs
    | ThenLeaves | PairLoses | TooDeepToTell | PyramidCleared
)  # fmt: skip

# Why a game is lost.


class Stranded(Fact):
    """Every partner that is left lies under it or on it."""

    card: Card


class TooFewPartners(Fact):
    """For the cards of these two ranks, whatever the other ranks do."""

    card: Card
    other: Card


class PairsLocked(Fact):
    """The pairs that must be made inside the pyramid wait for each other."""


class OutOfDraws(Fact):
    has_moves: bool


CauseOfLoss = Stranded | TooFewPartners | PairsLocked | OutOfDraws

# How a better plan differs from a worse one.


class Strands(Difference):
    card: Card


class RunsShort(Difference):
    """Only the worse plan fails the count test."""


class PairsInside(Difference):
    card: Card
    other: Card
    spent: Card
    """The card of the stock or the waste that the worse plan pairs with `card`."""


class SpendsTwo(Difference):
    """The worse plan pairs the stock with the waste."""

    card: Card
    other: Card


class BuriesPartner(Difference):
    """The worse plan draws over a waste card, which the better one pairs with the pyramid."""

    card: Card


class CanWait(Difference):
    """After the better plan, the worse one's first pair can still be made."""


class ClearsMore(Difference):
    more: int
    fewer: int


class SavesPartner(Difference):
    card: Card
    needy: Card
    others: int
    """How many other partners it can meet."""


class BaresMore(Difference):
    more: int
    fewer: int


class HoldsDownMore(Difference):
    """Each plan takes one card of the pyramid that the other does not, with so many under it."""

    card: Card
    more: int
    other: Card
    fewer: int


class ShorterWaste(Difference):
    """In the last pass."""

    fewer: int
    more: int


PartnerDifference = Strands | RunsShort | PairsInside | SpendsTwo | BuriesPartner | SavesPartner
ProgressDifference = CanWait | ClearsMore | BaresMore | HoldsDownMore | ShorterWaste

# The judge's remarks.


class PassesUsed(Fact):
    achieved: int
    best: int


PyramidFact = CommonFact | PyramidStep | PyramidReason | CauseOfLoss | PassesUsed
"""All that has a sentence of its own."""
