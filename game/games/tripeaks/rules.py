"""The rules and points of TriPeaks. These are its places.

      0           1           2
    3   4       5   6       7   8
  9  10  11  12  13  14  15  16  17
18  19  20  21  22  23  24  25  26  27
"""

from ...cards import Card
from ...moves import DRAW, Move
from ...phrase import NOTHING, Phrase, say
from ...rules import OPEN, Option, Rows, Shape, Tally
from ..streaks.rules import StreakGame, StreakPosition, Tableau, streak_tally

TIPS = range(3)
ROWS = (TIPS, range(3, 9), range(9, 18), range(18, 28))

_LEFT_COVERS = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))

PEAKS = Tableau(
    [*((left, left + 1) for left in _LEFT_COVERS), *(() for _ in ROWS[-1])], is_face_up=False
)
PLACES, COVERS, BENEATH, STOCK_SIZE = PEAKS.places, PEAKS.covers, PEAKS.beneath, PEAKS.stock_size


class TriPeaksPosition(StreakPosition):
    __slots__ = ()
    tableau = PEAKS


DRAW_COST = 5
PEAK_BONUSES = (15, 15, 30)
_TIPS_MASK = sum(1 << tip for tip in TIPS)


def _peaks_cleared(position: StreakPosition) -> int:
    return sum(position.table[tip] is None for tip in TIPS)


def _variant(wraps: bool, is_open: bool) -> Phrase:
    if wraps:
        return say("face up") if is_open else NOTHING
    return say("aces low, face up") if is_open else say("aces low")


class TriPeaks(StreakGame):
    family = "tripeaks"
    title = say("TriPeaks")
    options = (
        Option(say("Kings and aces"), {"": say("Connect"), "-nowrap": say("Aces low")}),
        OPEN,
    )
    shape = Shape(
        Rows("peaks", tuple(map(len, ROWS)), COVERS), has_waste=True, stock_size=STOCK_SIZE
    )
    position_type = TriPeaksPosition
    draw_cost = DRAW_COST

    def __init__(self, *, wraps: bool, is_open: bool) -> None:
        super().__init__(wraps=wraps, is_open=is_open)
        self.name = self._name_with("" if wraps else "-nowrap")
        self.variant = _variant(wraps, is_open)

    def not_on_table(self, card: Card) -> Phrase:
        return say("The {card} is not on the peaks.", card=card)

    def bonuses_on(self, board: int) -> int:
        return sum(PEAK_BONUSES[len(TIPS) - (board & _TIPS_MASK).bit_count() :])

    def tally(
        self, so_far: Tally, before: StreakPosition, move: Move, after: StreakPosition
    ) -> Tally:
        extra = (
            -DRAW_COST
            if move == DRAW
            else sum(PEAK_BONUSES[_peaks_cleared(before) : _peaks_cleared(after)])
        )
        return streak_tally(so_far._replace(points=max(0, so_far.points + extra)), move, after)


RULE_SETS = tuple(
    TriPeaks(wraps=wraps, is_open=is_open) for is_open in (False, True) for wraps in (True, False)
)
