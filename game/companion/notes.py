"""What a companion deal holds beside its cards."""

from typing import NamedTuple

from ..cards import Cards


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
    entered: Cards
    """The layout as the player gave it, without the cards that filled themselves in."""
    foreknown: tuple[Foreknown, ...] = ()
    waiting: tuple[PlacedMove, ...] = ()
    """The rest of the line, which does not fit the cards since a correction."""
    resume_at: int = 0
    """Where the game stood before that."""
