"""The lines of a game's books."""

from typing import NamedTuple

from ..moves import Moves
from ..themes import Lesson

CLEAR_COST = 0.045
"""A plan is clearly worse if it gives away this much of a win ..."""
SMALL_COST = 0.025
"""... or this much, and that is half of the chance."""

_SOUND_COST, _SOUND_SHARE = 0.01, 0.05


def is_clear(chance: float, cost: float, error: float) -> bool:
    """Whether a cost is large enough to matter, and too large to be an error of the estimate."""
    least = cost - error
    return least >= max(SMALL_COST, error) and (cost >= CLEAR_COST or 2 * least >= chance)


class Slip(NamedTuple):
    """Something given away, however little."""

    cursor: int
    """The position in which the move was played."""
    cost: float
    kept: float
    """The share of the chance that it seemed to keep, before calibration."""
    better: Moves
    played: Moves
    """The two plans, from that position."""
    lesson: Lesson
    doubt: float | None = None
    """By how much `kept` may be off, if the loss was traced to this move by a close look."""
    is_mistake: bool = False
    """Whether it was traced, and is large enough to be sure of."""


class Entry(NamedTuple):
    """One stretch."""

    stretch: range
    chance: float
    """Where it begins."""
    end: float
    """Where it ends, before any card that it shows is known."""
    slips: tuple[Slip, ...] = ()
    choices: int = 0
    """How many times there was something to decide."""

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)

    @property
    def is_sound(self) -> bool:
        """Whether it gave away nothing much, also in proportion."""
        return self.cost <= min(_SOUND_COST, _SOUND_SHARE * self.chance)

    def chance_at(self, cursor: int) -> float:
        given = sum(slip.cost for slip in self.slips if slip.cursor < cursor)
        return max(self.chance - given, 0.0)
