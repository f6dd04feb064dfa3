"""Klondike points: Standard, with or without the clock, and Vegas."""

from ...moves import Move
from ...rules import Tally
from .position import FOUNDATION, KlondikePosition

STANDARD, TIMED, VEGAS = "standard", "timed", "vegas"

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
TURNED_UP = 5
FROM_FOUNDATION = -15
DRAW_1_TURNOVER = -100
DRAW_3_TURNOVER = -20
DRAW_3_FREE_TURNOVERS = 3

TICK_SECONDS, TICK_COST = 10, 2
SPEED_BONUS, SPEED_BONUS_AFTER_SECONDS = 700_000, 30

VEGAS_STAKE, VEGAS_PER_CARD = 52, 5


def tally(
    so_far: Tally, before: KlondikePosition, move: Move, after: KlondikePosition, draw: int
) -> Tally:
    turnovers = so_far.turnovers
    if move.card is not None:
        gain = _for_card(before, move, after) + TURNED_UP * (before.face_down - after.face_down)
    elif before.stock:
        gain = 0
    else:
        turnovers += 1
        charge = DRAW_1_TURNOVER if draw == 1 else DRAW_3_TURNOVER
        gain = 0 if free_turnovers(so_far, draw) else charge
    return Tally(points=max(0, so_far.points + gain), turnovers=turnovers)


def free_turnovers(so_far: Tally, draw: int) -> int:
    """How many more cost nothing."""
    return 0 if draw == 1 else max(0, DRAW_3_FREE_TURNOVERS - so_far.turnovers)


def _for_card(before: KlondikePosition, move: Move, after: KlondikePosition) -> int:
    if move.to == FOUNDATION:
        return TO_FOUNDATION
    if before.waste != after.waste:
        return WASTE_TO_COLUMN
    return FROM_FOUNDATION if before.foundations != after.foundations else 0


def timed(points: int, seconds: int, *, won: bool) -> int:
    bonus = SPEED_BONUS // seconds if won and seconds > SPEED_BONUS_AFTER_SECONDS else 0
    return max(0, points - TICK_COST * (seconds // TICK_SECONDS)) + bonus


def vegas(position: KlondikePosition) -> int:
    return VEGAS_PER_CARD * sum(position.foundations) - VEGAS_STAKE
