"""What the coach can find in any game.

A `step` is a fact from a judge's `first_step`. Points are hundredths of a win.
"""

from ..cards import Card, Cards
from ..facts import Difference, Fact
from ..solving import Verdict
from ..themes import Theme

# In a note.


class Played(Fact):
    step: Fact


class BetterWas(Fact):
    step: Fact
    difference: Difference | None
    is_sure: bool


class BetterPlan(Fact):
    difference: Difference | None
    is_sure: bool


class BeginsWith(Fact):
    step: Fact


class Cost(Fact):
    points: int
    is_sure: bool


class SomethingBetter(Fact):
    """It does not say what."""

    points: int


class SomethingWon(Fact):
    """Nor does this."""


class LostHere(Fact): ...


class NextCardMadeUp(Fact):
    """So the graph does not show the whole cost."""

    wholly: bool


class LostWithAllKnown(Fact):
    winning: Fact
    why: Difference | None


class LostAsCardsLay(Fact):
    was_the_hint: bool


class HardToForesee(Fact):
    """Every card was known, but only a long search shows that the move lost."""


class ChoseWell(Fact):
    step: Fact
    other: Fact
    difference: Difference | None


class Combination(Fact):
    """A sound plan that moves so many cards, each once."""

    cards: int


class PoorCardCame(Fact):
    """So the graph falls after a good move."""


class OnlyWinningMove(Fact):
    step: Fact


class TurningPoint(Fact):
    cards: Cards
    before: int
    after: int


class EasyFromHere(Fact):
    """The simple player wins after the move, and loses before it."""


class TrapAvoided(Fact):
    step: Fact


Fault = (
    Played | BetterWas | BetterPlan | BeginsWith | Cost | NextCardMadeUp | SomethingBetter
)  # fmt: skip
Loss = LostWithAllKnown | SomethingWon | LostAsCardsLay | LostHere | HardToForesee
Praise = (
    ChoseWell | Combination | PoorCardCame | OnlyWinningMove
    | TurningPoint | EasyFromHere | TrapAvoided
)  # fmt: skip

# With the hidden cards known.


class NoWinAfterwards(Fact): ...


class WasAlreadyLost(Fact): ...


class WouldHaveWon(Fact):
    step: Fact


class WouldHaveLet(Fact):
    """The stock card just named makes this step possible."""

    step: Fact


class NeededThePlace(Fact):
    """The win builds the card just named on this one, which the player covered."""

    target: Card


class WouldHaveReached(Fact):
    """The step moves the card just named."""

    step: Fact


class GraphCannotSee(Fact): ...


class Avoid(Fact):
    step: Fact


class AvoidTwo(Fact):
    step: Fact
    other: Fact


class AvoidMany(Fact):
    """Of so many moves that lose, two are named."""

    step: Fact
    other: Fact
    count: int


class NoPitfall(Fact):
    is_proven: bool


class AlreadyLost(Fact): ...


HindsightFact = (
    NoWinAfterwards | WasAlreadyLost | WouldHaveWon | WouldHaveLet | WouldHaveReached
    | NeededThePlace | GraphCannotSee | Avoid | AvoidTwo | AvoidMany | NoPitfall | AlreadyLost
)  # fmt: skip

# In the summary: how the game stands.


class UnderReview(Fact): ...


class WonWith(Fact):
    mistakes: int
    is_sound: bool
    cost_much: bool


class ShortBy(Fact):
    cards: int


class StillWinnable(Fact): ...


class NeverWinnable(Fact): ...


class UnderTheRule(Fact):
    """One by which other programs differ, and on which a verdict may hang."""

    sentence: str


class NotProvenLost(Fact): ...


class LostAtKnownMove(Fact):
    move: int


class LostPerhapsAsDealt(Fact): ...


class LostBetween(Fact):
    first: int
    last: int


class CardsStillUnknown(Fact):
    count: int


class KnewHiddenCards(Fact):
    from_move: int


Standing = (
    UnderReview | ShortBy | StillWinnable | NeverWinnable | UnderTheRule | NotProvenLost
    | LostAtKnownMove | LostPerhapsAsDealt | LostBetween | CardsStillUnknown | KnewHiddenCards
)  # fmt: skip

# In the summary: how it was played.


class NoMovesYet(Fact): ...


class OnlyDrew(Fact): ...


class Sound(Fact): ...


class SoundButUnlucky(Fact): ...


class NoOneMistake(Fact): ...


class MuchGivenAway(Fact):
    """With no move that is surely a mistake."""


class LittleAtStake(Fact): ...


class MarkedDownForCircles(Fact): ...


class CostlyMoves(Fact):
    count: int


Conduct = (
    NoMovesYet | OnlyDrew | Sound | SoundButUnlucky | NoOneMistake | MuchGivenAway | LittleAtStake
    | MarkedDownForCircles | CostlyMoves
)  # fmt: skip

# The books.


class StartedWith(Fact):
    points: int


class ChoicesCost(Fact):
    points: int


class ChoicesCostAll(Fact):
    """And more, which later cards had brought."""

    had_any: bool


class CardsGave(Fact):
    points: int
    """Negative for bad luck."""
    is_more: bool
    """Whether it comes on top of what was given away."""


class EndedWith(Fact):
    points: int
    is_over: bool


class FallOfTheCards(Fact):
    """In place of luck, where the deal was picked for it."""


Sum = StartedWith | ChoicesCost | ChoicesCostAll | FallOfTheCards | EndedWith

# The one thing to remember.


class Habit(Fact):
    theme: Theme
    moves: tuple[int, ...]


class LikelyHabit(Fact):
    theme: Theme
    move: int


class SureWinLost(Fact):
    """With every card known, at a move that the solver could not single out."""


class Tip(Fact):
    theme: Theme
    cost_much: bool


class WentInCircles(Fact):
    moves: int


class KeepItUp(Fact):
    is_over: bool


class NoWinIsLeft(Fact):
    """The game could go on, but the solver has proven it lost."""

    was_sound: bool


class NothingToLearn(Fact):
    can_go_on: bool


class TooLittleToJudge(Fact): ...


Takeaway = (
    Habit | LikelyHabit | SureWinLost | Tip | WentInCircles | KeepItUp | NoWinIsLeft
    | NothingToLearn | TooLittleToJudge
)  # fmt: skip

# On a try.


class GoOn(Fact):
    has_begun: bool


class BackAgain(Fact): ...


class FoundIt(Fact):
    is_the_hint: bool


class KeepsTheWin(Fact): ...


class TryCosts(Fact):
    points: int


class TryIsWorse(Fact): ...


class TryLoses(Fact):
    is_proven: bool


class NothingToFind(Fact): ...


class BestIs(Fact):
    step: Fact


class BetterIs(Fact):
    step: Fact
    difference: Difference


TryFact = (
    GoOn | BackAgain | FoundIt | KeepsTheWin | TryCosts | TryIsWorse | TryLoses | NothingToFind
    | BestIs | BetterIs
)  # fmt: skip

# On the hint's second choice.


class SecondChoice(Fact):
    step: Fact
    after: Card | None
    """The last card of a start that both plans share."""


class NoSecondChoice(Fact): ...


class NoOtherPlan(Fact): ...


class AboutAsGood(Fact): ...


class WinsLess(Fact):
    points: int
    difference: Difference | None


class SolverSays(Fact):
    verdict: Verdict


RunnerUpFact = SecondChoice | NoSecondChoice | NoOtherPlan | AboutAsGood | WinsLess | SolverSays
