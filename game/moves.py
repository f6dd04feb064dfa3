"""A move of any game. How it is written is its family's own affair: see `notation`."""

from typing import TYPE_CHECKING, NamedTuple

from .cards import Card, Cards
from .errors import NotationError, quoted
from .wording.language import say

if TYPE_CHECKING:
    from .notation import Notation


class Move(NamedTuple):
    card: Card | None
    """None for a draw."""
    to: str | Card = ""
    """A pile's name, or the card that this one pairs with. Empty where there is no choice."""

    @property
    def cards(self) -> Cards:
        """Those that it names: none for a draw, and two for a pair."""
        return tuple(part for part in self if isinstance(part, Card))

    def __str__(self) -> str:
        texts = (notation.write(self) for notation in _notations() if notation.knows(self))
        return next(texts, f"Move({self.card}, {self.to!r})")

    def __repr__(self) -> str:
        return str(self)


Moves = tuple[Move, ...]

DRAW = Move(None)


def parse_move(text: object) -> Move:
    """The move that any game of the catalog means by this text, such as `draw` or `7H-3`."""
    notations = _notations()
    for notation in notations:
        if (move := notation.find(text)) is not None:
            return move
    examples = dict.fromkeys(example for notation in notations for example in notation.examples)
    raise not_a_move(text, tuple(examples))


def not_a_move(text: object, examples: tuple[str, ...]) -> NotationError:
    return NotationError(
        say(
            "{text} is not a move. Moves look like this: {examples}.",
            text=quoted(text),
            examples=", ".join(examples),
        )
    )


def _notations() -> list["Notation"]:
    from .catalog import FAMILIES  # The games are built on this module.

    return [family.notation for family in FAMILIES.values()]
