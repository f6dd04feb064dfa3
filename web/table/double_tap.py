"""Tells the second half of a double tap from a tap that is meant. Pixels and milliseconds."""

from math import hypot, inf
from typing import NamedTuple

from .scene import Box

_MILLISECONDS = 350
_TOO_SOON_TO_HAVE_SEEN = 100
_PIXELS = 24


class Tap(NamedTuple):
    x: float
    y: float
    began: float
    card: Box | None = None
    """Where the tapped card lay. A tap outside that is meant for a neighbour, however close."""
    shown: float = inf
    """When its effect was there to see. Until then, no other tap can be an answer to it."""

    def is_doubled_by(self, x: float, y: float, time: float) -> bool:
        is_close = hypot(x - self.x, y - self.y) <= _PIXELS
        is_on_it = self.card is None or self.card.holds(x, y)
        is_quick = time - self.began <= _MILLISECONDS
        is_blind = time - self.shown <= _TOO_SOON_TO_HAVE_SEEN
        return is_close and is_on_it and (is_quick or is_blind)
