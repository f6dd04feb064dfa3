"""What the player knows. A hint gets this and nothing else, so it cannot peek."""

from dataclasses import dataclass
from typing import Generic

from .cards import Cards
from .deal import Deal
from .diagram import Diagram
from .moves import Moves
from .rules import Game, P


@dataclass(frozen=True)
class View(Generic[P]):
    """A position with `UNSEEN` in place of every card not yet seen along this line of play.

    The game's rules work on both positions here, up to the move that turns up an `UNSEEN`.
    """

    game: Game[P]
    position: P
    unseen: Cards
    """The faces of those cards, in the order of the game's deck."""
    anchor: P
    """The position when a card was last shown. In an open deal, that is the start."""
    since: Moves
    """The moves from `anchor` to `position`, by which a hint keeps to its plan."""
    layout: Cards = ()
    """The cards as they were dealt, as far as they have been seen."""
    outline: Diagram[int] | None = None
    """That of the deal."""
    unnamed_gone: int = 0
    """So many of the unseen cards are not in the position: they had gone before it was entered."""

    @property
    def deal(self) -> Deal:
        """As far as it has been seen."""
        return Deal(self.game, self.layout, outline=self.outline)

    @property
    def hidden(self) -> int:
        """How many unseen cards the position holds."""
        return len(self.unseen) - self.unnamed_gone

    @property
    def nears_finish(self) -> bool:
        return self.game.nears_finish(self.position, len(self.unseen))
