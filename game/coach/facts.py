"""What the coach can find in any game."""

from ..facts import Fact
from ..moves import Move

# In a note.


class NoWinAfterwards(Fact): ...


class LostAsCardsLay(Fact):
    was_the_hint: bool


class LostWithAllKnown(Fact):
    winning: Move


class HardToForesee(Fact):
    """Every card was known, but only a long search shows that the move lost."""


class OnlyWinningMove(Fact):
    others: int


NoteFact = NoWinAfterwards | LostAsCardsLay | LostWithAllKnown | HardToForesee | OnlyWinningMove

# In the summary: how the game stands. `short_by` is the cards left if it is over, and else 0.


class UnderReview(Fact): ...


class WonWith(Fact):
    mistakes: int


class StillWinnable(Fact): ...


class NeverWinnable(Fact):
    short_by: int


class NotProvenLost(Fact):
    short_by: int


class LostAtKnownMove(Fact):
    short_by: int


class LostPerhapsAsDealt(Fact):
    short_by: int


class LostBetween(Fact):
    short_by: int
    first: int
    last: int


Standing = (
    UnderReview | WonWith | StillWinnable | NeverWinnable | NotProvenLost
    | LostAtKnownMove | LostPerhapsAsDealt | LostBetween
)  # fmt: skip

# In the summary: how it was played.


class NoMovesYet(Fact): ...


class SoundButUnlucky(Fact): ...


class NothingGivenAway(Fact):
    is_lost: bool


class HadBetterChoices(Fact):
    """In a deal that was never winnable."""

    count: int


class CostlyMoves(Fact):
    count: int
    was_unlucky: bool


Conduct = NoMovesYet | SoundButUnlucky | NothingGivenAway | HadBetterChoices | CostlyMoves
