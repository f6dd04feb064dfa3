"""What the hint and the judge can find on any tableau. Each game adds facts of its own."""

from ...cards import Card, Cards
from ...facts import Difference, Fact

# What to do next.


class StopRun(Fact):
    """And turn the stock."""


class LeaveCard(Fact):
    """And turn the stock."""

    card: Card


class HaveWon(Fact): ...


class NoMovesLeft(Fact): ...


RunStep = StopRun | LeaveCard | HaveWon | NoMovesLeft


class Effect(Fact):
    """What a card does, alone or as the first of a run."""


class ClearsTable(Effect): ...


class RunClearsTable(Effect):
    length: int


class PlainRun(Effect):
    length: int


RunEffect = ClearsTable | RunClearsTable | PlainRun

# The hint's reasons.


class WorthPlaying(Fact):
    effect: Effect


class PlayForScore(Fact):
    """In an open deal with no win left."""

    effect: Effect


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


RunReason = (
    WorthPlaying | PlayForScore | NothingGoesOn | OutOfMoves
    | NoWinAndNoPlay | WouldLose | QuickestWinWaits
)  # fmt: skip

# How a better plan differs from a worse one.


class PlaysFirst(Difference):
    """The worse plan turns the stock at once."""


class RunsLonger(Difference):
    run: Cards
    other: int
    """The longest run in sight that begins as the worse plan does."""


class KeepsLink(Difference):
    card: Card
    other: Card


class FreesMore(Difference):
    """Each plan takes one card that the other does not, with so many buried under it."""

    card: Card
    more: int
    other: Card
    fewer: int


RunDifference = PlaysFirst | RunsLonger | KeepsLink | FreesMore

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


RunRemark = LayUnder | LongestStreak | StockCardsUsed
