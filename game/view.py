"""What the player knows. A hint gets this and nothing else, so it cannot peek."""

from dataclasses import dataclass
from typing import Generic

from .cards import Cards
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

    @property
    def nears_finish(self) -> bool:
        return self.game.nears_finish(self.position, len(self.unseen))
