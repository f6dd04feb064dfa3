"""From a judge's estimates to chances and costs. `tools.coach.calibrate` fits the figures."""

import json
import math
import pkgutil
from functools import cache
from typing import NamedTuple

from ..rules import AnyGame

FILE = "calibration.json"

_FADE = 1.5
"""The power of the share of cards still unseen, by which a shift at the deal wears off."""


class Calibration(NamedTuple):
    slope: float = 1.0
    lift: float = 0.0
    """`slope * log_odds + lift` is the log-odds that the hint wins."""
    noise: float = 0.0
    """A first look's errors favour the hint's choice. Half of a loss of this size is real."""
    scale: float = 1.0
    """What a loss is multiplied by. One that had a close look is never made larger."""
    random_lift: float = 0.0
    """Added to the log-odds at the deal, where the judge knows least."""
    winnable_slope: float = 1.0
    winnable_lift: float = 0.0
    """The line that takes its place if the deal is known to be winnable."""
    ordinary_lift: float = 0.0
    """From the hint's log-odds at a random deal to an ordinary player's."""

    def chance(self, estimate: float) -> float:
        return _on_a_line(estimate, self.slope, self.lift)

    def as_dealt(self, chance: float, hidden: float, *, is_winnable: bool) -> float:
        """The chance, given how the deal was chosen. `hidden` falls from 1 at the deal to 0.

        A promise of a win tells of the unseen cards, so it tells the less the fewer they are.
        """
        weight = hidden**_FADE
        at_random = _on_a_line(chance, 1.0, weight * self.random_lift)
        if not is_winnable:
            return at_random
        slope = 1 + weight * (self.winnable_slope - 1)
        return max(_on_a_line(chance, slope, weight * self.winnable_lift), at_random)

    def ordinary_share(self, chance: float) -> float:
        """An ordinary player's chance at the deal over the hint's, however the deal was chosen."""
        at_random = self.as_dealt(chance, 1.0, is_winnable=False)
        return _on_a_line(at_random, 1.0, self.ordinary_lift) / at_random if chance else 0.0

    def cost(self, chance: float, kept: float, *, is_traced: bool) -> float:
        """What is lost of a chance, by a plan that seems to keep this share of it."""
        if not 0 < kept < 1:
            return chance * (1 - kept)
        loss = -math.log(kept)
        real = min(self.scale, 1.0) if is_traced else self.scale * loss / (loss + self.noise)
        return chance * (1 - math.exp(-real * loss))


def _on_a_line(chance: float, slope: float, lift: float) -> float:
    if not 0 < chance < 1:
        return chance
    odds = math.pow(chance / (1 - chance), slope) * math.exp(lift)
    return odds / (1 + odds)


@cache
def calibrations() -> dict[str, Calibration]:
    fitted = json.loads(pkgutil.get_data(__package__, FILE) or b"")
    return {rules: Calibration(**figures) for rules, figures in fitted.items()}


def calibration_for(game: AnyGame) -> Calibration:
    return calibrations().get(game.dealt_face_down().name, Calibration())
