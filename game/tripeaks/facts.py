"""What the TriPeaks hint and judge can find."""

from ..cards import Card, Cards
from ..facts import CommonFact, Difference, Fact

# What to do next.


class StopRun(Fact):
    """And turn the stock."""


class LeaveCard(Fact):
    """And turn the stock."""

    card: Card


class HaveWon(Fact): ...


class NoMovesLeft(Fact): ...


TriPeaksStep = StopRun | LeaveCard | HaveWon | NoMovesLeft

# What a card does, alone or as the first of a run.


class ClearsTable(Fact): ...


class Uncovers(Fact):
    count: int


class TakesCoverOff(Fact):
    """So many cards lie under it, and each keeps another cover."""

    count: int


class ClearsPeak(Fact): ...


class RunClearsTable(Fact):
    length: int


class RunUncovers(Fact):
    length: int
    count: int


class PlainRun(Fact):
    length: int


Effect = (
    ClearsTable | Uncovers | TakesCoverOff | ClearsPeak | RunClearsTable | RunUncovers | PlainRun
)

# The hint's reasons.


class WorthPlaying(Fact):
    effect: Effect
    is_open: bool
    """In an open deal, an uncovered card does not turn up."""


class PlayForScore(Fact):
    """In an open deal with no win left."""

    effect: Effect


class WorthKeeping(Fact):
    """It could be played, and no other uncovered card has its rank."""

    card: Card


class NothingGoesOn(Fact):
    top: Card


class OutOfMoves(Fact):
    top: Card


class NoWinAndNoPlay(Fact): ...


class WouldLose(Fact):
    card: Card


class QuickestWinWaits(Fact):
    card: Card
    """The card that it plays after the draws."""


class PeaksCleared(Fact): ...


TriPeaksReason = (
    WorthPlaying | PlayForScore | WorthKeeping | NothingGoesOn | OutOfMoves
    | NoWinAndNoPlay | WouldLose | QuickestWinWaits | PeaksCleared
)  # fmt: skip

# How a better plan differs from a worse one.


class PlaysFirst(Difference):
    """The worse plan turns the stock at once."""


class TurnsUpMore(Difference):
    more: int
    fewer: int


class RunsLonger(Difference):
    run: Cards
    other: int
    """The longest run in sight that begins as the worse plan does."""


class TakesHardCard(Difference):
    card: Card
    ways: int
    """How many unseen cards connect with it."""


class KeepsRank(Difference):
    """With it, more of the unseen cards would start a run."""

    card: Card


class KeepsLink(Difference):
    card: Card
    other: Card


class FreesMore(Difference):
    """Each plan takes one card that the other does not, with so many buried under it."""

    card: Card
    more: int
    other: Card
    fewer: int


class LoosensMore(Difference):
    """So many cards are left with one cover."""

    more: int
    fewer: int


TriPeaksDifference = (
    PlaysFirst | TurnsUpMore | RunsLonger | TakesHardCard | KeepsRank | KeepsLink
    | FreesMore | LoosensMore
)  # fmt: skip

# The judge's remarks.


class LayUnder(Fact):
    card: Card
    covers: Cards


class LongestStreak(Fact):
    achieved: int
    best: int


class StockCardsUsed(Fact):
    achieved: int
    best: int


TriPeaksRemark = LayUnder | LongestStreak | StockCardsUsed

TriPeaksFact = CommonFact | TriPeaksStep | TriPeaksReason | TriPeaksRemark
"""All that has a sentence of its own."""
