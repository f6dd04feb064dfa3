"""The shape of the columns. A column's last card is its uncovered one.

0   5  10  15  20  25  30
1   6  11  16  21  26  31
2   7  12  17  22  27  32
3   8  13  18  23  28  33
4   9  14  19  24  29  34
"""

from ...cards import Cards
from ..runs.position import RunPosition
from ..runs.tableau import Tableau

WIDTH, HEIGHT = 7, 5

COLUMNS = Tableau(
    [(place + 1,) if (place + 1) % HEIGHT else () for place in range(WIDTH * HEIGHT)],
    is_face_up=True,
)


class GolfPosition(RunPosition):
    __slots__ = ()
    tableau = COLUMNS


def columns_of(position: RunPosition) -> list[Cards]:
    """Each with its buried card first."""
    starts = COLUMNS.places[::HEIGHT]
    return [tuple(filter(None, position.table[start : start + HEIGHT])) for start in starts]
