"""A plan: some steps, the moves that make them, and what they are for."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from ....moves import Moves
from ..packed.steps import Leg, legs_of
from ..rules import Klondike, KlondikePosition
from .packing import state_of
from .state import SeenState


class Aim(Enum):
    SHOW = auto()
    """To turn up a card, or to draw an unseen one."""
    WIN = auto()
    SALVAGE = auto()
    """No card can be shown any more. To raise the foundations as far as they will go."""
    GIVE_UP = auto()
    """The same, but on a search that ran out before it could prove so."""


@dataclass(frozen=True)
class HintPlan:
    game: Klondike
    start: KlondikePosition
    steps: bytes
    aim: Aim
    work: int
    """About how many positions it took to find: a measure of time that is the same everywhere."""
    is_lost: bool = False
    """Whether the solver has proven that the game cannot be won."""

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        return tuple(legs_of(self.game, self.start, self.steps))

    @cached_property
    def moves(self) -> Moves:
        return tuple(leg.move for leg in self.legs)

    @cached_property
    def stations(self) -> dict[SeenState, int]:
        """The states at which this plan applies, each with the number of steps already made."""
        stations = {state_of(self.game, leg.before): leg.step for leg in self.legs}
        if self.aim is not Aim.SHOW:
            last = self.legs[-1].after if self.legs else self.start
            stations[state_of(self.game, last)] = len(self.steps)
        return stations

    def resumed(self, position: KlondikePosition) -> "HintPlan":
        """The rest of the plan, from a position at one of its stations."""
        made = self.stations[state_of(self.game, position)]
        return replace(self, start=position, steps=self.steps[made:])
