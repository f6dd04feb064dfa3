"""What the hint and the judge can find only on the peaks."""

from ...cards import Card
from ...facts import Difference, Fact
from ..runs.facts import Effect


class Uncovers(Effect):
    count: int
    is_open: bool
    """In an open deal, an uncovered card does not turn up."""


class TakesCoverOff(Effect):
    """So many cards lie under it, and each keeps another cover."""

    count: int


class ClearsPeak(Effect): ...


class RunUncovers(Effect):
    length: int
    count: int
    is_open: bool


PeaksEffect = Uncovers | TakesCoverOff | ClearsPeak | RunUncovers


class WorthKeeping(Fact):
    """It could be played, and no other uncovered card has its rank."""

    card: Card


class LongerRunShowsNothing(Fact):
    """It begins a longer run than the hint's, which turns up no card."""

    card: Card


class PeaksCleared(Fact): ...


PeaksReason = WorthKeeping | LongerRunShowsNothing | PeaksCleared


class TurnsUpMore(Difference):
    more: int
    fewer: int


class TakesHardCard(Difference):
    card: Card
    ways: int
    """How many unseen cards connect with it."""


class KeepsRank(Difference):
    """With it, more of the unseen cards would start a run."""

    card: Card


class LoosensMore(Difference):
    """So many cards are left with one cover."""

    more: int
    fewer: int


PeaksDifference = TurnsUpMore | TakesHardCard | KeepsRank | LoosensMore
