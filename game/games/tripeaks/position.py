"""The shape of the three peaks.

      0           1           2
    3   4       5   6       7   8
  9  10  11  12  13  14  15  16  17
18  19  20  21  22  23  24  25  26  27
"""

from ..runs.position import RunPosition
from ..runs.tableau import Tableau

TIPS = range(3)
ROWS = (TIPS, range(3, 9), range(9, 18), range(18, 28))

_LEFT_COVERS = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))

PEAKS = Tableau(
    [*((left, left + 1) for left in _LEFT_COVERS), *(() for _ in ROWS[-1])], is_face_up=False
)
PLACES, COVERS, BENEATH, STOCK_SIZE = PEAKS.places, PEAKS.covers, PEAKS.beneath, PEAKS.stock_size


class TriPeaksPosition(RunPosition):
    __slots__ = ()
    tableau = PEAKS
