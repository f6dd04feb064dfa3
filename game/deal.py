"""A rule set and the order of its cards, with what a companion game notes beside them."""

import datetime
from enum import StrEnum
from typing import NamedTuple

from .cards import UNSEEN, Cards, left_out
from .rules import AnyGame


class Dealt(StrEnum):
    """How a deal was chosen. The last three are the *levels*, which are all proven winnable."""

    RANDOM = "random"
    WINNABLE = "winnable"
    EASY = "easy"
    """The simple player wins it."""
    MEDIUM = "medium"
    """The hint wins it, and the simple player does not."""
    HARD = "hard"
    """Only the solver wins it."""

    @property
    def is_by_level(self) -> bool:
        return self in LEVELS

    @property
    def stored(self) -> str:
        """As saves and links have it, which say nothing of a random deal."""
        return "" if self is Dealt.RANDOM else self.value

    @classmethod
    def from_stored(cls, text: str) -> "Dealt":
        return next((dealt for dealt in cls if dealt == text), cls.RANDOM)


LEVELS = (Dealt.EASY, Dealt.MEDIUM, Dealt.HARD)


class PlacedMove(NamedTuple):
    """A move by the dealt places of its cards, so that it outlasts a correction of them."""

    places: tuple[int, ...]
    """In rising order. A draw has none."""
    pile: str = ""


class Foreknown(NamedTuple):
    """A card that the player knew before the line showed it."""

    cursor: int
    """The first position of the line in which it was known."""
    place: int


class CompanionNotes(NamedTuple):
    """What a companion deal holds beside its cards."""

    entered: Cards
    """The layout as the player gave it, without the cards that filled themselves in."""
    foreknown: tuple[Foreknown, ...] = ()
    waiting: tuple[PlacedMove, ...] = ()
    """The rest of the line, which does not fit the cards since a correction."""
    resume_at: int = 0
    """Where the game stood before that."""


class Deal(NamedTuple):
    game: AnyGame
    layout: Cards
    """It holds `UNSEEN` where a game dealt elsewhere has a card that nobody has named yet."""
    number: int | None = None
    """None for a deal that somebody typed in."""
    date: datetime.date | None = None
    """The day whose daily deal this is, when it is played as such."""
    companion: CompanionNotes | None = None
    """For a game that lies elsewhere, and is followed in companion mode."""

    @property
    def hides_suits(self) -> bool:
        """Whether the player gives only ranks, so that the suits here are made up."""
        return self.companion is not None and not self.game.suits_matter

    @property
    def unknown(self) -> tuple[int, ...]:
        """The places of the layout whose cards are not known."""
        return tuple(place for place, card in enumerate(self.layout) if card == UNSEEN)

    def with_stand_ins(self) -> "Deal":
        """One way in which the unknown cards could lie."""
        rest = iter(left_out(self.layout, self.game.deck))
        layout = tuple(next(rest) if card == UNSEEN else card for card in self.layout)
        return self._replace(layout=self.game.tell_apart(layout))


def numbered(game: AnyGame, number: int) -> Deal:
    return Deal(game, game.tell_apart(game.arrange(game.shuffle(number))), number)
