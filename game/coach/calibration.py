"""From a judge's estimates to chances and costs. `tools.coach.calibrate` fits the figures."""

import json
import math
import pkgutil
from functools import cache
from typing import NamedTuple

from ..catalog import face_down
from ..rules import AnyGame

FILE = "calibration.json"


class Calibration(NamedTuple):
    slope: float = 1.0
    lift: float = 0.0
    """`slope * log_odds + lift` is the log-odds that the hint wins."""
    noise: float = 0.0
    """A first look's errors favour the hint's choice. Half of a loss of this size is real."""
    scale: float = 1.0
    """What every loss is multiplied by."""

    def chance(self, estimate: float) -> float:
        if not 0 < estimate < 1:
            return estimate
        odds = math.pow(estimate / (1 - estimate), self.slope) * math.exp(self.lift)
        return odds / (1 + odds)

    def cost(self, chance: float, kept: float, *, is_traced: bool) -> float:
        """What is lost of a chance, by a plan that seems to keep this share of it."""
        if not 0 < kept < 1:
            return chance * (1 - kept)
        loss = -math.log(kept)
        real = 1.0 if is_traced else loss / (loss + self.noise)
        return chance * (1 - math.exp(-self.scale * real * loss))


@cache
def calibrations() -> dict[str, Calibration]:
    fitted = json.loads(pkgutil.get_data(__package__, FILE) or b"")
    return {rules: Calibration(**figures) for rules, figures in fitted.items()}


def calibration_for(game: AnyGame) -> Calibration:
    return calibrations().get(face_down(game).name, Calibration())
