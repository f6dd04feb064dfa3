"""What the Klondike hint and judge can find. A column is given by its name, `1` to `7`."""

from ...cards import Card
from ...facts import CommonFact, Difference, Fact, PutOn

# What to do next.


class SendUp(Fact):
    card: Card


class FillColumn(Fact):
    card: Card


class TakeBack(Fact):
    """From a foundation, onto a card or (None) into an empty column."""

    card: Card
    target: Card | None


class NothingToDo(Fact): ...


class NothingUseful(Fact): ...


CardPlay = SendUp | PutOn | FillColumn
KlondikeMove = SendUp | FillColumn | TakeBack
KlondikeStep = KlondikeMove | NothingToDo | NothingUseful

# What a card move does that is good in itself.


class TurnsUp(Fact):
    column: str
    depth: int
    """The column's face-down cards, before the move."""


class OpensDeepest(Fact):
    """Turns up a card in a column that has more face-down cards than any other."""

    column: str
    depth: int


class FreesCard(Fact):
    """In an open deal, what would elsewhere turn the card up."""

    column: str
    card: Card


class PlaysOut(Fact):
    """Every card left can go up in turn."""


class WinsGame(Fact): ...


class SafeAsLowCard(Fact):
    """An ace or a two."""

    card: Card


class SafeAsUnneeded(Fact):
    """Both cards that could lie on it are up."""

    card: Card


class UsesLastChance(Fact):
    """Plays from the waste in the last pass."""


class SavesPass(Fact):
    """Plays from the waste while passes are limited."""


Gain = (
    TurnsUp | OpensDeepest | FreesCard | PlaysOut | WinsGame
    | SafeAsLowCard | SafeAsUnneeded | UsesLastChance | SavesPass
)  # fmt: skip

# What it does as a means to something else. Each `card` here is not the one that moves.


class FreesColumnFor(Fact):
    card: Card


class UncoversForFoundation(Fact):
    card: Card


class UncoversPlaceFor(Fact):
    card: Card


class MakesPlaceFor(Fact):
    card: Card


class LetsFollowUp(Fact):
    card: Card


class LetsComeBack(Fact):
    card: Card


class UncoversInWaste(Fact):
    card: Card


class ShiftsPassToShow(Fact):
    card: Card


class UncoversInColumn(Fact):
    card: Card


class ThinsStock(Fact): ...


class BuildsFoundation(Fact): ...


class MakesPlaceForLower(Fact): ...


class EmptiesColumn(Fact): ...


Means = (
    FreesColumnFor | UncoversForFoundation | UncoversPlaceFor | MakesPlaceFor | LetsFollowUp
    | LetsComeBack | UncoversInWaste | ShiftsPassToShow | UncoversInColumn
    | ThinsStock | BuildsFoundation | MakesPlaceForLower | EmptiesColumn
)  # fmt: skip

# Where the rest of the plan leads.


class TurningUpIn(Fact):
    column: str


class FreeingIn(Fact):
    column: str


class CertainWin(Fact): ...


Goal = TurningUpIn | FreeingIn | CertainWin


class OnTheWay(Fact):
    means: Means
    goal: Goal


Purpose = Gain | Means | OnTheWay

# The hint's reasons.


class PlayNow(Fact):
    purpose: Purpose


class PlayOnceShown(Fact):
    """The plan turns the stock to a card, and plays it."""

    play: CardPlay
    purpose: Purpose


class NoCardMoveGains(Fact):
    unseen: int
    """Cards of the stock, here and in the next three."""


class NewCardLooksBest(Fact):
    unseen: int


class WouldShiftPass(Fact):
    card: Card
    unseen: int


class LookFirst(Fact):
    unseen: int


class Stuck(Fact):
    """The foundations cannot be raised and, unless every card is known, no card can be shown."""

    is_proven: bool
    all_known: bool


class OnlyForScore(Fact):
    """The same, except that the plan does raise the foundations."""

    all_known: bool


class AllCardsUp(Fact): ...


ReasonToLook = NoCardMoveGains | NewCardLooksBest | WouldShiftPass | LookFirst
KlondikeReason = PlayNow | PlayOnceShown | ReasonToLook | Stuck | OnlyForScore | AllCardsUp

# How a better plan differs from a worse one.


class AloneTurnsUp(Difference):
    column: str


class DigsDeeper(Difference):
    """Both turn up a card, in columns with so many face down."""

    column: str
    more: int
    fewer: int


class KeepsDown(Difference):
    """The worse plan sends the card up."""

    card: Card
    lower: Card


class KeepsPlace(Difference):
    """The worse plan builds the card where its twin could have gone."""

    twin: Card
    card: Card


class SendsUpInstead(Difference):
    """The worse plan builds the card on the target."""

    target: Card
    card: Card


class OtherKing(Difference):
    """The better plan's king suits a queen in the columns."""

    king: Card
    queen: Card
    other: Card


class KeepsColumnEmpty(Difference):
    king: Card


class MoreEmptyColumns(Difference): ...


ColumnDifference = (
    AloneTurnsUp | DigsDeeper | KeepsDown | KeepsPlace | SendsUpInstead
    | OtherKing | KeepsColumnEmpty | MoreEmptyColumns
)  # fmt: skip


class KeepsPass(Difference): ...


class PlaysInTime(Difference):
    card: Card
    is_buried: bool
    """Whether, after the worse plan, draws alone never bring it to the top."""


class KeepsInReach(Difference):
    card: Card


class KeepsOrder(Difference):
    """The worse plan takes the card from the waste during the first pass."""

    card: Card


class LeavesInStock(Difference):
    card: Card


class LooksFirst(Difference): ...


StockDifference = KeepsPass | PlaysInTime | KeepsInReach | KeepsOrder | LeavesInStock | LooksFirst

# In hindsight.


class LayInColumn(Fact):
    card: Card
    column: str


KlondikeFact = CommonFact | KlondikeStep | KlondikeReason | LayInColumn
"""All that has a sentence of its own."""
