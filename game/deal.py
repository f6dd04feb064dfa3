"""Where a game starts: a rule set and its cards, with what a companion game notes beside them."""

import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from .cards import UNSEEN, Card, Cards, left_out
from .diagram import Diagram
from .rules import AnyGame
from .shuffle import parse_number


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
    outline: Diagram[int] | None = None
    """For a game that starts from a position: where each place of the layout lies."""

    @property
    def places(self) -> Diagram[int]:
        return self.outline or self.game.dealt_places

    @property
    def diagram(self) -> Diagram[Card]:
        return self.places.relabel(self.layout.__getitem__)

    @property
    def start(self) -> Any:
        """The position before the first move."""
        return self.game.position_in(self.diagram) if self.outline else self.game.start(self.layout)

    @property
    def hides_suits(self) -> bool:
        """Whether the player gives only ranks, so that the suits here are made up."""
        return self.companion is not None and not self.game.suits_matter

    @property
    def is_known_lost(self) -> bool:
        return self.number in self.game.lost_deals

    @property
    def unknown(self) -> tuple[int, ...]:
        """The places of the layout whose cards are in play, and are not known."""
        gone = self.outline.gone if self.outline else ()
        return tuple(at for at, card in enumerate(self.layout) if card == UNSEEN and at not in gone)

    @property
    def unnamed_gone(self) -> tuple[int, ...]:
        """The places of the cards that had gone by the start, and are not known."""
        gone = self.outline.gone if self.outline else ()
        return tuple(place for place in gone if self.layout[place] == UNSEEN)

    def with_stand_ins(self) -> "Deal":
        """One way in which the unknown cards could lie."""
        guess = dict(zip(self.unknown, left_out(self.layout, self.game.deck), strict=False))
        layout = tuple(guess.get(place, card) for place, card in enumerate(self.layout))
        return self._replace(layout=self.game.tell_apart(layout))


def numbered_as_typed(game: AnyGame, text: str) -> Deal:
    return numbered(game, parse_number(text, game.microsoft_end))


def numbered(game: AnyGame, number: int) -> Deal:
    return Deal(game, game.tell_apart(game.arrange(game.shuffle(number))), number)
