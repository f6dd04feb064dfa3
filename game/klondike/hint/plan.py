"""A plan: some steps, the moves that make them, and what they are for."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from ...moves import Moves
from ..position import Position
from ..rules import Klondike
from .reading import table_of
from .route import Leg, Steps, route
from .table import Table


class Aim(Enum):
    SHOW = auto()
    """To turn up a card, or to draw an unseen one."""
    WIN = auto()
    SALVAGE = auto()
    """No card can be shown any more. To raise the foundations as far as they will go."""
    GIVE_UP = auto()
    """The same, but on a search that ran out before it could prove so."""


@dataclass(frozen=True)
class Plan:
    game: Klondike
    start: Position
    steps: Steps
    aim: Aim
    work: int
    """About how many positions it took to find: a measure of time that is the same everywhere."""
    is_lost: bool = False
    """Whether the solver has proven that the game cannot be won."""

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        return tuple(route(self.game, self.start, self.steps))

    @cached_property
    def moves(self) -> Moves:
        return tuple(leg.move for leg in self.legs)

    @cached_property
    def stations(self) -> dict[Table, int]:
        """The tables at which this plan applies, each with the number of steps already made."""
        stations = {table_of(self.game, leg.before): leg.step for leg in self.legs}
        if self.aim is not Aim.SHOW:
            last = self.legs[-1].after if self.legs else self.start
            stations[table_of(self.game, last)] = len(self.steps)
        return stations

    def resumed(self, position: Position) -> "Plan":
        """The rest of the plan, from a position at one of its stations."""
        made = self.stations[table_of(self.game, position)]
        return replace(self, start=position, steps=self.steps[made:])
