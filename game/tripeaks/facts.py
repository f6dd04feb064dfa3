"""What the TriPeaks hint and judge can find."""

from ..cards import Card
from ..facts import CommonFact, Fact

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


class KeepAsLink(Fact):
    card: Card
    connects_with: Card | int
    """So many of the unseen cards or, with none of those, an uncovered card."""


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
    WorthPlaying | PlayForScore | KeepAsLink | NothingGoesOn | OutOfMoves
    | NoWinAndNoPlay | WouldLose | QuickestWinWaits | PeaksCleared
)  # fmt: skip

# The judge's remarks.


class PlayedCard(Fact):
    card: Card


class WastedLink(Fact):
    """Of the card that was played; see `KeepAsLink`."""

    connects_with: Card | int


class PassedOver(Fact):
    card: Card
    effect: Effect
    kept: Card | None = None
    """The card that was played, if this one would have left it as a link."""


class WinsMoreOften(Fact):
    better: float
    played: float


class StoppedInTime(Fact):
    kept: Card


class ChoseWell(Fact):
    card: Card
    effect: Effect
    tempting: Card


class LongestStreak(Fact):
    achieved: int
    best: int


class StockCardsUsed(Fact):
    achieved: int
    best: int


TriPeaksRemark = (
    PlayedCard | WastedLink | PassedOver | WinsMoreOften | StoppedInTime | ChoseWell
    | LongestStreak | StockCardsUsed
)  # fmt: skip

TriPeaksFact = CommonFact | TriPeaksStep | TriPeaksReason | TriPeaksRemark
"""All that has a sentence of its own."""
