"""What the Klondike hint and judge can find. A column is given by its name, `1` to `7`."""

from ..cards import Card
from ..facts import CommonFact, Fact, PutOn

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
KlondikeStep = SendUp | FillColumn | TakeBack | NothingToDo | NothingUseful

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


class NoWinInSight(Fact): ...


class NoNewCardInSight(Fact): ...


Doubt = NoWinInSight | NoNewCardInSight


class LeadsNowhere(Fact):
    means: Means
    doubt: Doubt


Purpose = Gain | Means | OnTheWay | LeadsNowhere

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
    """No card can be turned up, and the foundations cannot be raised."""

    is_proven: bool
    can_draw: bool


class StuckInOpenDeal(Fact):
    """The foundations cannot be raised."""

    is_proven: bool
    can_draw: bool


class AllCardsUp(Fact): ...


ReasonToLook = NoCardMoveGains | NewCardLooksBest | WouldShiftPass | LookFirst
KlondikeReason = PlayNow | PlayOnceShown | ReasonToLook | Stuck | StuckInOpenDeal | AllCardsUp

# The judge's remarks.


class TurnedWasteOver(Fact): ...


class MovedCard(Fact):
    play: CardPlay


class BetterToLook(Fact): ...


class BetterToPlay(Fact):
    play: CardPlay
    purpose: Purpose
    after_safe: Card | None = None
    """The first of the safe cards that the better plan sends up beforehand."""


class BetterToDrawTo(Fact):
    card: Card
    purpose: Purpose


class WasTempting(Fact):
    play: CardPlay


KlondikeRemark = (
    TurnedWasteOver | MovedCard | BetterToLook | BetterToPlay | BetterToDrawTo | WasTempting
)

KlondikeFact = CommonFact | KlondikeStep | KlondikeReason | KlondikeRemark
"""All that has a sentence of its own."""
